import { expect, test } from "vitest";
import { NodePort } from "../../host/flash/node-port";
import { openPseudoTerminal } from "./support/pseudo-terminal";

test("a cable that is pulled while nothing waits on the port ends the reading", async () => {
  const terminal = await openPseudoTerminal();
  const port = new NodePort(terminal.path);
  await port.open({ baudRate: 115200 });
  const reader = port.readable!.getReader();
  terminal.close();
  // Blocks this thread, so that the first read finds the port gone already.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  const { value } = await reader.read().catch(() => ({ value: undefined }));
  expect(value).toBeUndefined();
  expect(port.readable).toBeNull();
}, 10_000);

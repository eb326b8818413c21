import { expect, it } from "vitest";
import { HELLO_BYTES, MAX_DATAGRAMS_A_TICK, Message } from "../../assembly/interface/network";
import { Gate, STRANGERS_KEPT } from "../../host/network/gate";

const HELLO = new Uint8Array(HELLO_BYTES).fill(Message.Hello);

/** Returns the handle that the game sees. */
function greet(gate: Gate, address: string, reply = (_: Uint8Array) => {}) {
  gate.arrive({ address, reply }, HELLO);
  gate.admit();
  return gate.receive()!.peer;
}

it("keeps an address's handle, and gives a forgotten one to nobody else", () => {
  const gate = new Gate("A");
  const answers: Uint8Array[] = [];
  const first = greet(gate, "first", (data) => answers.push(data));
  expect(greet(gate, "first")).toBe(first);
  const others = Array.from({ length: STRANGERS_KEPT + 10 }, (_, index) => greet(gate, `${index}`));
  expect(new Set([first, ...others]).size).toBe(others.length + 1);
  gate.send(first, Uint8Array.of(Message.Challenge));
  expect([gate.size, answers]).toEqual([STRANGERS_KEPT, []]);
});

it("sends a stranger no more bytes than it sent, whatever the game does", () => {
  const gate = new Gate("A");
  let answered = 0;
  const handle = greet(gate, "stranger", (data) => (answered += data.length));
  for (let count = 0; count < 20; count++)
    gate.send(handle, new Uint8Array(10).fill(Message.Challenge));
  expect(answered).toBe(50);
});

it("admits no more in a tick than a game reads", () => {
  const gate = new Gate("A");
  for (let index = 0; index < 500; index++) {
    const handle = greet(gate, `${index}`);
    if (index < 100) gate.send(handle, Uint8Array.of(Message.Update));
  }
  for (let index = 0; index < 20_000; index++)
    gate.arrive({ address: `${index % 1000}`, reply() {} }, HELLO);
  gate.admit();
  let admitted = 0;
  while (gate.receive()) admitted++;
  expect(admitted).toBe(MAX_DATAGRAMS_A_TICK);
});

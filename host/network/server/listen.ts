import { UserError } from "../../user-error";
import type { Gate } from "../gate";
import { listenToUdp } from "./udp";
import { listenToWeb } from "./web";

/** A port that is open for both UDP and TCP. */
export interface Listener {
  port: number;
  close(): void;
}

/** For port 0: the free TCP port that the system picks may be taken for UDP. */
const FREE_PORT_TRIES = 10;

/** Opens one port number for boards and browsers. Port 0 takes any that is free. */
export async function listen(
  gate: Gate,
  page: string,
  host: string,
  port: number,
): Promise<Listener> {
  for (let tries = 1; ; tries++) {
    let web: Listener | undefined;
    try {
      const opened = (web = await listenToWeb(gate, page, { host, port }));
      const udp = await listenToUdp(gate, host, web.port);
      const close = (): void => {
        opened.close();
        udp.close();
      };
      return { port: web.port, close };
    } catch (error) {
      web?.close();
      if (port === 0 && tries < FREE_PORT_TRIES) continue;
      const { code } = error as NodeJS.ErrnoException;
      const cause = code === "EADDRINUSE" ? "is in use" : `cannot be listened on (${code})`;
      throw new UserError(`Port ${port} ${cause}. Give another with --port.`);
    }
  }
}

import { ClientLink } from "./client-link";
import { Gate, type Sender } from "./gate";
import { type Impairment, LossyLink } from "./lossy-link";

/** One client's way to the server and back. */
export class Line {
  readonly link: ClientLink;
  readonly sender: Sender;
  readonly up: LossyLink<Uint8Array>;
  readonly down: LossyLink<Uint8Array>;
  /** What the server has sent on it, whether or not it arrived. */
  bytesDown: number = 0;
  /** While it is, nothing gets through. */
  isCut: boolean = false;

  constructor(number: number, room: string, impairment: Impairment) {
    this.up = new LossyLink(impairment, `up ${number}`);
    this.down = new LossyLink(impairment, `down ${number}`);
    this.link = new ClientLink(room, (data) => this.up.send(data));
    const reply = (data: Uint8Array): void => {
      this.bytesDown += data.length;
      this.down.send(data);
    };
    this.sender = { address: `line ${number}`, reply };
  }
}

/** A server and its clients in one process or page, with a network as bad as is asked for. */
export class LocalNetwork {
  readonly gate: Gate = new Gate("LOCAL");
  private readonly lines: Line[] = [];

  /** Changes to `impairment` take effect at once. */
  constructor(private readonly impairment: Impairment = {}) {}

  connect(room: string = this.gate.room): Line {
    const line = new Line(this.lines.length, room, this.impairment);
    this.lines.push(line);
    return line;
  }

  /** Lets a tick pass. Tick the server and the clients after it. */
  advance(): void {
    for (const { up, down, link, sender, isCut } of this.lines) {
      for (const data of up.advance()) if (!isCut) this.gate.arrive(sender, data);
      for (const data of down.advance()) if (!isCut) link.arrive(data);
    }
    this.gate.admit();
  }
}

import { MAX_DATAGRAM_BYTES, NetworkRole } from "../../assembly/interface/game";
import { MAX_DATAGRAMS_A_TICK } from "../../assembly/interface/network";
import type { DatagramLink } from "../runtime/imports";

/** A client's link, over any transport. */
export class ClientLink implements DatagramLink {
  readonly role: NetworkRole = NetworkRole.Client;
  private readonly waiting: Uint8Array[] = [];

  constructor(
    readonly room: string,
    private readonly transmit: (data: Uint8Array) => void,
  ) {}

  /** Takes a datagram from the transport. A game that is not running loses the oldest. */
  arrive(data: Uint8Array): void {
    if (data.length > MAX_DATAGRAM_BYTES) return;
    if (this.waiting.push(data) > MAX_DATAGRAMS_A_TICK) this.waiting.shift();
  }

  send(_peer: number, data: Uint8Array): void {
    this.transmit(data);
  }

  receive(): { peer: number; data: Uint8Array } | undefined {
    const data = this.waiting.shift();
    return data && { peer: 0, data };
  }
}

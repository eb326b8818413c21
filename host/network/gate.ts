import { MAX_DATAGRAM_BYTES, NetworkRole } from "../../assembly/interface/game";
import { HELLO_BYTES, MAX_PLAYERS, Message } from "../../assembly/interface/network";
import type { DatagramLink } from "../runtime/imports";

/** Somewhere that datagrams come from. */
export interface Sender {
  /** The same for all that it sends, and for nobody else. */
  address: string;
  reply(data: Uint8Array): void;
}

interface Peer extends Sender {
  handle: number;
  /** The bytes that it has sent, less those that it was sent. */
  credit: number;
  /** A player's datagrams for the next tick. */
  waiting: Uint8Array[];
}

interface Arrival {
  sender: Sender;
  data: Uint8Array;
}

// One tick's datagrams: 16 * 8 from players and 2 * 64 from strangers are all that a game reads.
const PLAYERS_KEPT = 2 * MAX_PLAYERS;
const PLAYER_QUEUE = 8;
const STRANGER_QUEUE = 64;
/** Under the worst flood, a stranger is still known two seconds after its first Hello. */
export const STRANGERS_KEPT: number = 8192;

/**
 * The server's link: it stands between the sockets and the game. Players, strangers that have been
 * here before and new ones each have their own share of a tick, so none can crowd out another.
 */
export class Gate implements DatagramLink {
  readonly role: NetworkRole = NetworkRole.Server;
  /** By address, the least recent first. A player is whoever the game has sent an update. */
  private readonly players = new Map<string, Peer>();
  private readonly strangers = new Map<string, Peer>();
  private readonly byHandle = new Map<number, Peer>();
  private readonly newcomers = new Lottery();
  private readonly returners = new Lottery();
  private admitted: { peer: number; data: Uint8Array }[] = [];
  private lastHandle: number = 0;

  constructor(readonly room: string) {}

  /** How many addresses it remembers. */
  get size(): number {
    return this.byHandle.size;
  }

  isPlayer(address: string): boolean {
    return this.players.has(address);
  }

  /** Takes a datagram from a socket, or drops it. */
  arrive(sender: Sender, data: Uint8Array): void {
    if (data.length > MAX_DATAGRAM_BYTES) return;
    const player = this.players.get(sender.address);
    if (player) {
      // The newest are kept: each repeats the buttons of those before it.
      if (player.waiting.push(data) > PLAYER_QUEUE) player.waiting.shift();
    } else if (data.length === HELLO_BYTES && data[0] === Message.Hello) {
      (this.strangers.has(sender.address) ? this.returners : this.newcomers).enter({
        sender,
        data,
      });
    }
  }

  /** Call it before each tick: it lets in what has arrived since the last. */
  admit(): void {
    this.admitted = [];
    const letIn = (peer: Peer, data: Uint8Array): void => {
      peer.credit += data.length;
      this.admitted.push({ peer: peer.handle, data });
    };
    for (const player of this.players.values()) {
      for (const data of player.waiting.splice(0)) letIn(player, data);
    }
    for (const { sender, data } of [...this.returners.draw(), ...this.newcomers.draw()]) {
      letIn(this.players.get(sender.address) ?? this.rememberStranger(sender), data);
    }
  }

  receive(): { peer: number; data: Uint8Array } | undefined {
    return this.admitted.shift();
  }

  send(handle: number, data: Uint8Array): void {
    const peer = this.byHandle.get(handle);
    if (!peer) return;
    if (data[0] === Message.Update || data[0] === Message.UpdatePart) {
      this.strangers.delete(peer.address);
      this.keep(peer, this.players, PLAYERS_KEPT);
    } else {
      if (data.length > peer.credit) return;
      peer.credit -= data.length;
    }
    peer.reply(data);
  }

  private rememberStranger(sender: Sender): Peer {
    let peer = this.strangers.get(sender.address);
    if (!peer) {
      do this.lastHandle = (this.lastHandle + 1) | 0;
      while (this.byHandle.has(this.lastHandle));
      peer = { ...sender, handle: this.lastHandle, credit: 0, waiting: [] };
      this.byHandle.set(peer.handle, peer);
    }
    this.keep(peer, this.strangers, STRANGERS_KEPT);
    return peer;
  }

  /** Makes a peer the most recent of a group, and forgets the least recent of too many. */
  private keep(peer: Peer, group: Map<string, Peer>, limit: number): void {
    group.delete(peer.address);
    group.set(peer.address, peer);
    if (group.size <= limit) return;
    const [oldest] = group.values();
    group.delete(oldest.address);
    this.byHandle.delete(oldest.handle);
  }
}

/** Keeps one datagram an address. Of too many it keeps a random few, so being first gains nothing. */
class Lottery {
  private entries: Arrival[] = [];
  private entered: number = 0;

  enter(arrival: Arrival): void {
    const own = this.entries.findIndex(({ sender }) => sender.address === arrival.sender.address);
    let place = own < 0 ? this.entered++ : own;
    if (place >= STRANGER_QUEUE) place = Math.floor(Math.random() * this.entered);
    if (place < STRANGER_QUEUE) this.entries[place] = arrival;
  }

  draw(): Arrival[] {
    this.entered = 0;
    return this.entries.splice(0);
  }
}

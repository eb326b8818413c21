import { expect } from "vitest";
import { Button, NO_POINTER, PLAYER_BUTTON_BITS } from "../../assembly/interface/game";
import type { BuiltGame } from "../../host/build/build-game";
import { type Cart, readCart } from "../../host/cart/cart";
import { type Line, LocalNetwork } from "../../host/network/local-network";
import { BAD_NETWORK, type Impairment } from "../../host/network/lossy-link";
import type { DatagramLink } from "../../host/runtime/imports";
import { GameMachine } from "../../host/runtime/machine";
import { Probe } from "../../host/simulator/workbench/probe";
import { usedHeapBytes } from "../games/heap";

export const NETWORKS: [string, Impairment][] = [
  ["a perfect network", {}],
  ["a bad network", BAD_NETWORK],
];

export const secondPad = (button: Button) => button << PLAYER_BUTTON_BITS;

/** A server or a client, and all that it has said. */
export class End {
  buttons = 0;
  log: string[] = [];
  sounds: Uint8Array[] = [];
  sent: Uint8Array[] = [];
  machine!: GameMachine;
  probe!: Probe;

  constructor(readonly game: BuiltGame) {}

  async start(link: DatagramLink, cart: Cart, count?: "functions") {
    const send = (peer: number, data: Uint8Array) => {
      if (this.sent.push(data) > 4000) this.sent.length = 0;
      link.send(peer, data);
    };
    this.machine = await GameMachine.start(cart, {
      screen: { width: 320, height: 240 },
      debug: this.game.debug,
      count,
      network: { role: link.role, room: link.room, send, receive: () => link.receive() },
      onLog: (line) => this.log.push(line),
      onSound: (command) => this.sounds.push(command),
    });
    this.probe = new Probe(this.machine, this.game.debug);
    return this;
  }

  tick() {
    this.machine.tick({ buttons: this.buttons, pointer: NO_POINTER });
  }

  all(className: string) {
    return this.probe.objects().filter((object) => object.className === className);
  }

  /** The heap that is taken, by garbage too. */
  get heapBytes() {
    return usedHeapBytes(this.machine, this.game.debug.heapBase);
  }
}

export type Client = End & { line: Line };

/** A server and its clients, in step with each other. */
export class Match {
  readonly clients: Client[] = [];

  private constructor(
    readonly network: LocalNetwork,
    readonly server: End,
  ) {}

  /** The players join one by one, so that each has the seat of its index. */
  static async start(
    game: BuiltGame,
    players: number,
    impairment: Impairment = {},
    count?: "functions",
  ) {
    const network = new LocalNetwork(impairment);
    const match = new Match(
      network,
      await new End(game).start(network.gate, readCart(game.cart), count),
    );
    match.run(1);
    for (let count = 0; count < players; count++) await match.join();
    return match;
  }

  async connect({ room, crc }: { room?: string; crc?: number } = {}) {
    const { game } = this.server;
    const cart = readCart(game.cart);
    const line = this.network.connect(room);
    const client = Object.assign(
      await new End(game).start(line.link, { ...cart, crc: crc ?? cart.crc }),
      { line },
    );
    this.clients.push(client);
    return client;
  }

  async join(room?: string) {
    const client = await this.connect({ room });
    this.until(() => client.log.some((line) => line.startsWith("Players")));
    this.run(40);
    return client;
  }

  run(ticks: number, beforeTick?: (tick: number) => void) {
    for (let tick = 0; tick < ticks; tick++) {
      beforeTick?.(tick);
      this.network.advance();
      for (const end of [this.server, ...this.clients]) end.tick();
    }
  }

  until(isDone: () => boolean, limit = 1000) {
    for (let tick = 0; tick < limit && !isDone(); tick++) this.run(1);
    expect(isDone()).toBe(true);
  }

  hold(end: End, buttons: number, ticks = 1) {
    end.buttons = buttons;
    this.run(ticks);
    end.buttons = 0;
    this.run(1);
  }

  /** Lets all come to rest, and returns the state of the server's level, which every client has. */
  expectAgreement(clients = this.clients) {
    const ends = [this.server, ...clients];
    for (const end of ends) end.buttons = 0;
    this.run(150);
    for (const end of ends) end.buttons = secondPad(Button.Select);
    this.run(1);
    for (const end of ends) end.buttons = 0;
    const [state, ...others] = ends.map(({ log }) => log.pop());
    expect(state).toMatch(/^State/);
    expect(others).toEqual(clients.map(() => state));
    return state;
  }
}

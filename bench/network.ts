// What network play costs in a four-player bomber round: bytes to each client, and its instructions.

import { join } from "node:path";
import seedrandom from "seedrandom";
import { Button, NO_POINTER, TICKS_PER_SECOND } from "../assembly/interface/game";
import { UPDATE_TICKS } from "../assembly/interface/network";
import { buildGame, type BuiltGame } from "../host/build/build-game";
import { readCart } from "../host/cart/cart";
import { LocalNetwork } from "../host/network/local-network";
import type { Impairment } from "../host/network/lossy-link";
import { PACKAGE_DIR } from "../host/paths";
import { type Spread, spreadOf } from "../host/run/summary";
import { GameMachine } from "../host/runtime/machine";
import { Probe } from "../host/simulator/workbench/probe";

export interface NetworkFigures {
  /** Datagram payload to the client that gets the most. */
  bytesPerSecond: number;
  /** If each update held every object as a save does, and nothing else. */
  everyObjectBytesPerSecond: number;
  /** One client's wasm instructions per tick, drawing included. */
  clientInstructions: Spread;
}

const PLAYERS = 4;
const MEASURED_TICKS = 120 * TICKS_PER_SECOND;
const SCREEN = { width: 320, height: 240 };

/**
 * Four seeded players play rounds for two minutes. Only the rounds count, not the lobby or the
 * ending, where next to nothing is sent. `game` is a workbench build of bomber.
 */
export async function measureNetwork(
  impairment: Impairment = {},
  game?: BuiltGame,
): Promise<NetworkFigures> {
  game ??= await buildGame(join(PACKAGE_DIR, "games/bomber"), { workbench: true });
  const cart = readCart(game.cart);
  const network = new LocalNetwork(impairment);
  const lines = Array.from({ length: PLAYERS }, () => network.connect());
  const server = await GameMachine.start(cart, { screen: SCREEN, network: network.gate });
  const clients = await Promise.all(
    lines.map(({ link }, index) =>
      GameMachine.start(cart, {
        screen: SCREEN,
        network: link,
        count: index ? undefined : "total",
      }),
    ),
  );
  const probe = new Probe(server, game.debug);
  const random = seedrandom("bomber");
  const held = clients.map(() => 0);
  const sent = clients.map(() => 0);
  const instructions: number[] = [];
  let everyObject = 0;

  for (let tick = 1; instructions.length < MEASURED_TICKS; tick++) {
    if (tick > 20 * MEASURED_TICKS) throw new Error("The rounds do not start.");
    for (const line of lines) line.bytesDown = 0;
    network.advance();
    server.tick();
    const isPlaying = probe.sceneName === "play";
    clients.forEach((client, index) => {
      if (tick % 15 === 0)
        held[index] = (1 << Math.floor(4 * random())) | (random() < 0.03 ? Button.A : 0);
      const start = tick % 120 === 0 ? Button.Start : 0;
      client.tick({ buttons: isPlaying ? held[index] : start, pointer: NO_POINTER });
      if (isPlaying) sent[index] += lines[index].bytesDown;
    });
    if (!isPlaying) continue;
    instructions.push(clients[0].instructions);
    if (tick % UPDATE_TICKS === 0) everyObject += objectBytes(probe);
  }
  const perSecond = (bytes: number): number =>
    Math.round((bytes * TICKS_PER_SECOND) / MEASURED_TICKS);
  return {
    bytesPerSecond: perSecond(Math.max(...sent)),
    everyObjectBytesPerSecond: perSecond(everyObject),
    clientInstructions: spreadOf(instructions, 0),
  };
}

/** The bytes of a saved scene that are its objects': their table, engine state and own data. */
function objectBytes(probe: Probe): number {
  const state = probe.saveState()!;
  const view = new DataView(state.buffer, state.byteOffset);
  const afterBlocks = (from: number, count: number): number =>
    count === 0 || from + 2 > state.length
      ? from + 2 * count
      : afterBlocks(from + 2 + view.getUint16(from, true), count - 1);
  let at = 2 + 2 * view.getUint16(0, true);
  const readNumber = (): number => {
    let bits = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7)
      bits |= ((byte = state[at++]) & 127) << shift;
    return bits >>> 1;
  };
  const readNumbers = (length: number): number[] => Array.from({ length }, readNumber);
  const [, count] = readNumbers(2);
  const table = at;
  const ids = Array.from({ length: count }, () => readNumbers(3)[0]);
  if (`${ids}` !== `${probe.objects().map(({ id }) => id)}`) {
    throw new Error("The save format has changed, and objectBytes must follow it.");
  }
  // The level lies between. The objects' own data and the scene's are the blocks that end the save.
  let ownData = state.length;
  while (ownData > at && afterBlocks(ownData, count + 1) !== state.length) ownData--;
  return afterBlocks(at, count) - table + afterBlocks(ownData, count) - ownData;
}

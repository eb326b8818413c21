import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { Button } from "../../assembly/interface/game";
import { Message } from "../../assembly/interface/network";
import { buildCommons } from "./games";
import { Match, NETWORKS, secondPad } from "./match";

const game = await buildCommons();

// The server's orders, as ./game/game.ts takes them.
const ADD_RING = Button.A;
const HIDE_OR_RETURN = Button.B;
const TRAVEL = Button.Up;
const SET_TILE = Button.Down;
const OPEN_WALL = Button.Left;
const SPARKS = Button.Right;
const RESTART = Button.Start;
const COLLECT = secondPad(Button.B);

describe.each(NETWORKS)("on %s", (_, impairment) => {
  it("moves the player's own pawn on the next tick, and never takes a step back", async () => {
    const match = await Match.start(game, 1, impairment);
    const [client] = match.clients;
    match.run(300);
    client.buttons = Button.Right;
    const path = Array.from({ length: 60 }, () => (match.run(1), client.all("Walker")[0].x));
    expect(path[0]).toBe(21);
    expect(path).toEqual([...path].sort((a, b) => a - b));
    match.expectAgreement();
  });

  it("keeps eight players in agreement", async () => {
    const match = await Match.start(game, 8, impairment);
    const random = seedrandom("eight");
    const before = match.expectAgreement();
    match.run(600, (tick) => {
      if (tick % 10 === 0) for (const client of match.clients) client.buttons = random.int32() & 63;
    });
    expect(match.expectAgreement()).not.toBe(before);
    expect(match.clients[7].all("Walker")).toHaveLength(8);
  });

  it("sends objects that refer to each other in several parts, also to a late player", async () => {
    const match = await Match.start(game, 1, impairment);
    match.hold(match.server, ADD_RING);
    match.hold(match.server, ADD_RING);
    expect(match.expectAgreement()).toContain("41 objects");
    match.server.sent = [];
    await match.join();
    expect(match.expectAgreement()).toContain("42 objects");
    expect(match.server.sent.map(([message]) => message)).toContain(Message.UpdatePart);
  });

  it("mirrors an object that comes back, whether or not its removal was seen", async () => {
    const match = await Match.start(game, 2, impairment);
    match.hold(match.server, ADD_RING);
    const before = match.expectAgreement();
    match.clients[1].line.isCut = true;
    match.hold(match.server, HIDE_OR_RETURN, 90);
    expect(match.clients.map((client) => client.all("Crate").length)).toEqual([19, 20]);
    match.hold(match.server, HIDE_OR_RETURN, 10);
    match.clients[1].line.isCut = false;
    expect(match.expectAgreement()).not.toBe(before);
  });

  it("mirrors changed cells, travel to a map, changed tiles and a new scene", async () => {
    const match = await Match.start(game, 2, impairment);
    const states = [match.expectAgreement()];
    for (const order of [OPEN_WALL, TRAVEL, SET_TILE]) {
      match.hold(match.server, order);
      states.push(match.expectAgreement());
    }
    const late = await match.join();
    match.hold(match.clients[0], Button.Right, 10);
    states.push(match.expectAgreement());
    expect(late.all("Crate")).toHaveLength(1);
    match.hold(match.server, RESTART);
    states.push(match.expectAgreement());
    expect(new Set(states).size).toBe(6);
  });

  it("plays each sound once for everyone, and no old one for a late player", async () => {
    const match = await Match.start(game, 2, impairment);
    match.hold(match.clients[0], Button.A, 60);
    const late = await match.join();
    expect(match.server.sounds).toHaveLength(1);
    for (const client of match.clients.slice(0, 2))
      expect(client.sounds).toEqual(match.server.sounds);
    expect(late.sounds).toEqual([]);
  });

  it("takes no more memory at the end of a long match than at its start", async () => {
    const match = await Match.start(game, 3, impairment);
    const ends = [match.server, ...match.clients];
    const random = seedrandom("long");
    const heapsAfter = (ticks: number) => {
      match.server.buttons = SPARKS;
      match.run(ticks, (tick) => {
        if (tick % 4 === 0)
          for (const client of match.clients) client.buttons = random.int32() & 31;
      });
      for (const end of ends) end.buttons = COLLECT;
      match.run(100);
      return ends.map(({ heapBytes }) => heapBytes);
    };
    const early = heapsAfter(2000);
    // Over 10,000 objects come and go. Lists may still grow a little, to a new longest length.
    heapsAfter(10_000).forEach((bytes, index) => expect(bytes).toBeLessThan(early[index] + 1024));
    expect(match.server.machine.exports.memory.buffer.byteLength).toBe(65536);
    match.expectAgreement();
  });
});

it("glides other players' pawns between updates", async () => {
  const match = await Match.start(game, 2);
  const [walker, watcher] = match.clients;
  walker.buttons = Button.Right;
  match.run(20);
  const path = Array.from({ length: 30 }, () => (match.run(1), watcher.all("Walker")[0].x));
  expect(path.slice(1).map((x, index) => x - path[index])).toEqual(Array(29).fill(1));
});

it("wins back the delay that a hiccup of the network has added", async () => {
  const match = await Match.start(game, 1);
  const [client] = match.clients;
  const ticksToServer = () => {
    const { y } = match.server.all("Walker")[0];
    let ticks = 0;
    for (client.buttons = Button.Down; match.server.all("Walker")[0].y === y; ticks++) match.run(1);
    match.hold(client, 0, 20);
    return ticks;
  };
  const usual = ticksToServer();
  client.line.isCut = true;
  match.run(7);
  client.line.isCut = false;
  match.run(5);
  expect(ticksToServer()).toBeGreaterThan(usual + 3);
  match.run(150);
  expect(ticksToServer()).toBeLessThanOrEqual(usual + 1);
});

it("predicts how long a button has been held", async () => {
  const match = await Match.start(game, 1, { delayMilliseconds: 150 });
  const [client] = match.clients;
  client.buttons = Button.B;
  const path = Array.from({ length: 80 }, () => (match.run(1), client.all("Walker")[0].y));
  expect(path).toEqual([...Array(39).fill(0), ...Array(41).fill(30)]);
});

import { expect, it } from "vitest";
import { Button, MAX_DATAGRAM_BYTES } from "../../assembly/interface/game";
import { Message } from "../../assembly/interface/network";
import { STRANGERS_KEPT } from "../../host/network/gate";
import { commands, cookieOf } from "./datagrams";
import { buildCommons } from "./games";
import { Match, secondPad } from "./match";

const game = await buildCommons();
const RIGHT = Array(20).fill(Button.Right);

it("lets nobody act for another, even with their cookie", async () => {
  const match = await Match.start(game, 2);
  const [victim, cheat] = match.clients;
  const before = match.expectAgreement();
  const forged = commands(cookieOf(victim), 0, 10_000, RIGHT);
  cheat.line.up.send(forged);
  cheat.line.up.send(Uint8Array.from([Message.Goodbye, ...cookieOf(victim)]));
  victim.line.up.send(commands(cookieOf(cheat), 0, 10_000, RIGHT));
  expect(match.expectAgreement()).toBe(before);
  expect(match.server.log).not.toContain("Left 0");
  victim.line.up.send(forged);
  match.run(10);
  expect(match.server.all("Walker")[0].x).toBeGreaterThan(20);
});

it("gives a player who sends many ticks at once no more speed", async () => {
  const match = await Match.start(game, 1);
  const [cheat] = match.clients;
  match.run(30, (tick) =>
    cheat.line.up.send(commands(cookieOf(cheat), 0, 1000 + 20 * tick, RIGHT)),
  );
  expect(match.server.all("Walker")[0].x).toBe(50);
});

it("takes back what a client predicted and the game does not allow", async () => {
  const match = await Match.start(game, 2);
  const before = match.expectAgreement();
  match.hold(match.clients[1], Button.Select, 5);
  expect(match.expectAgreement()).toBe(before);
  match.hold(match.clients[0], Button.Select, 5);
  expect(match.expectAgreement()).not.toBe(before);
});

it("ignores a replay of all that either side has sent, also after the player has left", async () => {
  const match = await Match.start(game, 2);
  const [client] = match.clients;
  match.hold(client, Button.Right | Button.Select, 30);
  const before = match.expectAgreement();
  const [up, down] = [[...client.sent], [...match.server.sent]];
  match.run(down.length, (index) => {
    if (up[index]) client.line.up.send(up[index]);
    client.line.down.send(down[index]);
  });
  expect(match.expectAgreement()).toBe(before);
  match.hold(client, secondPad(Button.Start));
  match.run(up.length, (index) => client.line.up.send(up[index]));
  expect(match.server.log.at(-1)).toBe("Left 0");
});

it("drops commands that are cut short, too long or oversized", async () => {
  const match = await Match.start(game, 1);
  const [client] = match.clients;
  const before = match.expectAgreement();
  const cookie = cookieOf(client);
  const malformed = [
    new Uint8Array(),
    commands(cookie, 0, 10_000, []).subarray(0, 7),
    commands(cookie, 1e6, 10_000, RIGHT),
    commands(cookie, 0, -5, RIGHT),
    commands(cookie, 0, 10_000, Array(65).fill(Button.Right)),
    commands(cookie, 0, 10_000, Array(MAX_DATAGRAM_BYTES).fill(Button.Right)),
    Uint8Array.from([Message.Goodbye, ...cookie, 0]),
  ];
  match.run(malformed.length, (index) => client.line.up.send(malformed[index]));
  expect(match.expectAgreement()).toBe(before);
  expect(match.server.log).not.toContain("Left 0");
});

it("lets a player go who acknowledges too slowly, before their backlog fills the memory", async () => {
  const match = await Match.start(game, 2);
  const cheat = match.clients.pop()!;
  match.server.buttons = Button.Right;
  match.run(2000, (tick) =>
    cheat.line.up.send(commands(cookieOf(cheat), 30 + (tick >> 6), 1000 + tick, [0])),
  );
  expect(match.server.log).toContain("Left 1");
  match.expectAgreement();
});

it("plays on, and lets a new player in, under floods from a player and from many addresses", async () => {
  const match = await Match.start(game, 2);
  const { gate } = match.network;
  const [player, flooder] = match.clients;
  const [hello] = player.sent;
  let addresses = 0;
  let largestAnswer = 0;
  const flood = () => {
    for (let count = 0; count < 300; count++) {
      let answered = 0;
      const reply = (data: Uint8Array) =>
        (largestAnswer = Math.max(largestAnswer, (answered += data.length)));
      gate.arrive({ address: `forged ${addresses++}`, reply }, hello);
      gate.arrive({ address: "one stranger", reply: () => {} }, hello);
      gate.arrive(flooder.line.sender, flooder.sent.at(-1)!);
    }
  };
  player.buttons = Button.Right;
  match.run(50, flood);
  expect(match.server.all("Walker")[0].x).toBeGreaterThan(65);
  const late = await match.connect();
  for (let tick = 0; tick < 3000 && (tick < 200 || !late.log.length); tick++) match.run(1, flood);
  expect(late.log).toEqual(["Players: 3"]);
  expect(gate.size).toBe(STRANGERS_KEPT + 3);
  expect(largestAnswer).toBeGreaterThan(0);
  expect(largestAnswer).toBeLessThan(hello.length);
  match.expectAgreement();
});

import { describe, expect, it } from "vitest";
import { Button } from "../../assembly/interface/game";
import { measureNetwork } from "../../bench/network";
import { commands, cookieOf } from "./datagrams";
import { buildWitnessedBomber } from "./games";
import { Match, NETWORKS } from "./match";

const game = await buildWitnessedBomber();

async function startRound(impairment = {}) {
  const match = await Match.start(game, 4, impairment);
  match.hold(match.clients[0], Button.Start);
  match.until(() => match.clients.every(({ probe }) => probe.sceneName === "play"));
  match.run(30);
  return match;
}

describe.each(NETWORKS)("on %s", (_, impairment) => {
  it("moves the player's own cat on the next tick", async () => {
    const match = await startRound(impairment);
    const [client] = match.clients;
    const { x } = client.all("Cat")[0];
    client.buttons = Button.Right;
    match.run(1);
    expect([client.all("Cat")[0].x, match.server.all("Cat")[0].x]).toEqual([x + 1, x]);
  });
});

it("keeps every player's camera where the server's is", async () => {
  const { server, clients } = await startRound();
  for (const { probe } of clients) expect(probe.camera).toEqual(server.probe.camera);
});

it("changes nothing for a client that asks to walk through a wall, or for a second bomb", async () => {
  const match = await startRound();
  const cheat = match.clients.shift()!;
  let tick = 10_000;
  const ask = (buttons: (step: number) => number, ticks: number) =>
    match.run(ticks, (step) =>
      cheat.line.up.send(commands(cookieOf(cheat), 0, ++tick, [buttons(step)])),
    );
  const cat = () => match.server.all("Cat")[0];

  ask(() => Button.Left, 10);
  const atWall = cat();
  ask(() => Button.Left, 60);
  expect(cat()).toEqual(atWall);

  ask(() => Button.A, 2);
  ask((step) => Button.Right | (step & 1 ? Button.A : 0), 60);
  expect(cat().x).toBeGreaterThan(atWall.x + 16);
  for (const end of [match.server, ...match.clients]) expect(end.all("Bomb")).toHaveLength(1);
});

it("sends at most 4 KB/s, and a fifth of what every object would take", async () => {
  const { bytesPerSecond, everyObjectBytesPerSecond } = await measureNetwork({}, game);
  expect(bytesPerSecond).toBeLessThanOrEqual(4000);
  expect(everyObjectBytesPerSecond / bytesPerSecond).toBeGreaterThanOrEqual(5);
});

import { describe, expect, it } from "vitest";
import { Button } from "../../assembly/interface/game";
import {
  ROOM_FULL_TEXT,
  TIMEOUT_TICKS,
  WRONG_GAME_TEXT,
  WRONG_ROOM_TEXT,
} from "../../assembly/interface/network";
import { buildCommons } from "./games";
import { Match, NETWORKS, secondPad } from "./match";

const game = await buildCommons();
const events = ({ server }: Match) => server.log.filter((line) => !line.startsWith("Players"));

describe.each(NETWORKS)("on %s", (_, impairment) => {
  it("seats eight who come at once, and a ninth when one has left", async () => {
    const match = await Match.start(game, 0, impairment);
    for (let count = 0; count < 8; count++) await match.connect();
    match.until(() => match.clients.every(({ log }) => log.includes("Players: 8")), 200);
    const ninth = await match.connect();
    match.until(() => ninth.log.includes(ROOM_FULL_TEXT));
    match.hold(match.clients[0], secondPad(Button.Start));
    match.until(() => ninth.log.includes("Players: 8"));
    expect(events(match).slice(8).join()).toMatch(/^Left (\d),Joined \1$/);
    match.expectAgreement(match.clients.slice(1));
  });

  it("times a silent player out, and gives them their seat and pawn again", async () => {
    const match = await Match.start(game, 2, impairment);
    const [absent, other] = match.clients;
    absent.buttons = Button.Down;
    match.run(30);
    absent.line.isCut = true;
    match.run(TIMEOUT_TICKS - 30);
    expect(events(match)).not.toContain("Left 0");
    match.run(90);
    expect([absent.log.at(-1), other.log.at(-1)]).toEqual(["Players: 0", "Players: 1"]);
    expect(match.server.all("Walker")[0].y).toBeLessThan(80);
    await match.join();
    absent.line.isCut = false;
    match.until(() => absent.log.at(-1) === "Players: 3");
    expect(events(match)).toEqual(["Joined 0", "Joined 1", "Left 0", "Joined 2", "Rejoined 0"]);
    expect(match.expectAgreement()).toContain("3 objects");
  });

  it("refuses a wrong room code and another cart, and ignores a code's case", async () => {
    const match = await Match.start(game, 0, impairment);
    for (const options of [{ room: "LOCAK" }, { room: "LOCAL1" }, { crc: 1 }])
      await match.connect(options);
    match.run(300);
    expect(match.clients.map(({ log }) => log)).toEqual([
      [WRONG_ROOM_TEXT],
      [WRONG_ROOM_TEXT],
      [WRONG_GAME_TEXT],
    ]);
    expect(match.server.log).toEqual([]);
    await match.join("LoCal");
  });
});

it("frees a seat at once when its player says goodbye", async () => {
  const match = await Match.start(game, 1);
  match.hold(match.clients[0], secondPad(Button.Start));
  expect(events(match)).toEqual(["Joined 0", "Left 0"]);
});

it("starts afresh with a player who was heard, and heard nothing", async () => {
  const match = await Match.start(game, 1);
  const [client] = match.clients;
  client.line.down.impairment = { loss: 1 };
  match.hold(match.server, Button.A, TIMEOUT_TICKS + 10);
  client.line.down.impairment = {};
  expect(match.expectAgreement()).toContain("21 objects");
  expect(events(match)).toEqual(["Joined 0"]);
});

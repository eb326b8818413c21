// FUZZ_ROUNDS=1000 npx vitest run tests/network/fuzz runs for longer.
import seedrandom from "seedrandom";
import { expect, it } from "vitest";
import { Button } from "../../assembly/interface/game";
import { GameFault } from "../../host/runtime/game-fault";
import { Corpus, mutate } from "../support/fuzzing";
import { buildCommons } from "./games";
import { Match } from "./match";

const game = await buildCommons();
const rounds = Array.from({ length: Number(process.env.FUZZ_ROUNDS ?? 2) }, (_, round) => round);

function pick<T>(items: T[], random: () => number) {
  // Mostly a recent one, which the other end still takes.
  return items[items.length - 1 - Math.floor(random() ** 8 * items.length)];
}

it.each(rounds)("the server outlives 24,000 damaged datagrams, round %i", async (round) => {
  const random = seedrandom(`server ${round}`);
  const match = await Match.start(game, 4);
  const [honest, ...hostile] = match.clients;
  match.run(1000, (tick) => {
    honest.buttons = tick & 31;
    for (const { line, sent } of hostile) {
      for (let count = 0; count < 8; count++) line.up.send(mutate(pick(sent, random), random));
    }
  });
  for (const { line } of hostile) line.isCut = true;
  match.expectAgreement([honest]);
  expect(match.server.log).not.toContain("Left 0");
});

it.each(rounds)("the server outlives 2,000 datagrams bred by coverage, round %i", async (round) => {
  const match = await Match.start(game, 2, {}, "functions");
  const [honest, hostile] = match.clients;
  const corpus = new Corpus([...hostile.sent], seedrandom(`guided ${round}`));
  const seeds = corpus.inputs.length;
  for (let count = 0; count < 2000; count++) {
    const datagram = corpus.next();
    hostile.line.up.send(datagram);
    match.run(1);
    corpus.learn(datagram, match.server.machine.counts);
  }
  hostile.line.isCut = true;
  match.expectAgreement([honest]);
  expect(match.server.log).not.toContain("Left 0");
  expect(corpus.inputs.length).toBeGreaterThan(seeds + 5);
});

it.each(rounds)("a client ignores 20,000 datagrams without its cookie, round %i", async (round) => {
  const random = seedrandom(`stranger ${round}`);
  const other = await Match.start(game, 1);
  other.hold(other.server, Button.A, 30);
  const match = await Match.start(game, 1);
  const before = match.expectAgreement();
  match.run(200, () => {
    for (let count = 0; count < 100; count++) {
      match.clients[0].line.link.arrive(mutate(pick(other.server.sent, random), random));
    }
  });
  expect(match.expectAgreement()).toBe(before);
});

// A client trusts its server, so this may stop its game: but with a fault, as any wrong cart would.
it.each(rounds)("a lying server can do no more than stop the game, round %i", async (round) => {
  const random = seedrandom(`liar ${round}`);
  let faults = 0;
  for (let life = 0; life < 20; life++) {
    const match = await Match.start(game, 1);
    const { link } = match.clients[0].line;
    const arrive = link.arrive.bind(link);
    link.arrive = (data) => arrive(mutate(data, random));
    try {
      match.run(300, (tick) => (match.server.buttons = tick ? Button.Right : Button.A));
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      faults++;
    }
    match.server.tick();
  }
  expect(faults).toBeGreaterThan(0);
});

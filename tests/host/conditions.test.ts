import { expect, it } from "vitest";
import { Random } from "../../bench/renderer/random";
import { readCart } from "../../host/cart/cart";
import { GameMachine } from "../../host/runtime/machine";
import { buildTestGame } from "../support/games";

/** `t(n)` is bit n of the input, and notes that it was asked. */
function condition(random: Random, depth: number): string {
  if (depth === 0 || random.chance(15)) {
    return random.chance(10) ? random.pick(["true", "false"]) : `t(${random.int(0, 3)})`;
  }
  const [a, b, c] = [0, 1, 2].map(() => condition(random, depth - 1));
  return random.pick([`(${a} && ${b})`, `(${a} || ${b})`, `!${a}`, `(${a} ? ${b} : ${c})`]);
}

const STATEMENTS = [
  (test: string) => `if (${test}) note(5);`,
  (test: string) => `if (${test}) note(5); else note(6);`,
  (test: string) => `if (${test}) return; else note(6);`,
  (test: string) => `if (${test}) { note(5); return; } else { note(6); return; }`,
  (test: string) => `for (let i = 0; i < 2 && ${test}; i++) note(5);`,
  (test: string) =>
    `let i = 0; while (${test} && i++ < 2) { if (t(0) || t(1)) continue; note(5); }`,
  (test: string) => `let i = 0; do note(5); while (${test} && i++ < 2);`,
  (test: string) => `note(${test} ? 5 : 6);`,
];

it("branches on &&, || and ! as JavaScript does, asking the same parts in the same order", async () => {
  const random = new Random(1);
  const bodies = Array.from({ length: 80 }, (_, i) => STATEMENTS[i % 8](condition(random, 3)));
  const source = `
    let input = 0;
    let notes = "";
    function note(n: i32): void { notes += n.toString(); }
    function t(n: i32): bool { note(n); return ((input >> n) & 1) == 1; }
    ${bodies.map((body, i) => `function check${i}(): void { ${body} }`).join("\n")}
    function run(): void { ${bodies.map((_, i) => `notes = ""; check${i}(); log(notes);`).join("\n")} }`;
  const game = await buildTestGame(
    `import { Game, log, Scene } from "spritelet";
    ${source}
    class Play extends Scene { update(_dt: f32): void { run(); input++; } }
    Game.addScene<Play>("play");`,
    { settings: { memoryPages: 2 } },
  );

  const [expected, logged]: string[][] = [[], []];
  const plain = `${source.replace(/: (i32|void|bool)/g, "")}; for (; input < 16; input++) run();`;
  new Function("log", plain)((line: string) => expected.push(line));
  const machine = await GameMachine.start(readCart(game.cart), {
    screen: { width: 320, height: 240 },
    onLog: (line) => logged.push(line),
  });
  for (let tick = 0; tick < 16; tick++) machine.tick();
  expect(logged).toEqual(expected);
});

// A game with one scene for each way to go wrong. Each stands on a line of its own.

const MISTAKES: Record<string, string> = {
  while: "while (true) n++;",
  for: "for (let i = 0; i < 2000000000; i++) n += i;",
  do: "do { n++; } while (n != -5);",
  continue: "while (n != -5) { n++; if (n > 0) continue; n--; }",
  nested: "for (let i = 0; i < 2000; i++) for (let j = 0; j < 2000; j++) n ^= i + j;",
  recursion: "n = down(1000);",
  wide: "n = wide(60);",
  virtual: "new Echo().call(new Echo());",
  indirect: "again = (): void => { n++; again(); n--; }; again();",
  branching: "n = fibonacci(50);",
  memory: "const kept: string[] = []; while (true) kept.push(kept.length.toString());",
  huge: "n = new Uint8Array(200000).length;",
  index: "const list = [1, 2]; n = list[n + 2];",
  empty: "n = new Array<i32>().pop();",
  length: "n = new Array<i32>(n - 1).length;",
  key: "n = new Map<i32, i32>().get(1);",
  null: "new Caller().next!.call(new Caller());",
  cast: "(<Echo>new Caller()).call(new Caller());",
  throw: 'throw new Error("no dragons");',
  assert: "assert(n == 1);",
  divide: "n = 1 / n;",
  overflow: "n = i32.MIN_VALUE / (n - 1);",
  access: "n = load<i32>(n + 70000);",
  unreachable: "unreachable();",
  function: "changetype<() => void>(memory.data(8))();",
  asset: "readAsset(99, 0, memory.data(4), 4);",
};

const WITHIN_LIMITS: Record<string, string> = {
  busy: "for (let i = 0; i < 900000; i++) n ^= i;",
  deep: "n = down(60);",
  random: 'console.log(Math.random().toString()); trace("dice", 2, 1, 2.5);',
  fields:
    "const a = new Plain(), b = new Early(); console.log(`${a.count} ${a.zero} ${<f32>1 / a.minus} ${b.late}`); a.count = 9; a.zero = 9;",
  data: 'console.log("Aé€😀\\0z" + TABLE[0].toString() + "," + TABLE[300].toString());',
  counter: `if (Input.player1.held(Button.A)) n++; last = \`\${n} \${++Plain.ticks} \${Game.ticks}\`;`,
  saver: `const at = memory.data(1); const slot = changetype<usize>("runs"); readSave(slot, 4, at, 1); store<u8>(at, load<u8>(at) + 1); writeSave(slot, 4, at, 1); console.log(load<u8>(at).toString());`,
};

const scenes = Object.entries({ ...WITHIN_LIMITS, ...MISTAKES }).map(
  ([name, code], index) =>
    `class S${index} extends Shown { update(_: f32): void { ${code} } } Game.addScene<S${index}>("${name}");`,
);

/** Enough variables that 60 calls overflow a board's stack, though not a browser's. */
const NAMES = Array.from({ length: 40 }, (_, index) => `v${index}`);

export const SOURCE: string = `import { Button, Game, Input, Scene, Text } from "spritelet";
import { readAsset, readSave, writeSave } from "spritelet/assembly/interface/spritelet";
let n = 0;
let last = "";
let again = (): void => {};
function down(depth: i32): i32 { return depth == 0 ? 0 : 2 * down(depth - 1) + 1; }
function wide(depth: i32): i32 { ${NAMES.map((name) => `const ${name} = n++;`).join(" ")} return depth ? wide(depth - 1) ^ ${NAMES.join(" ^ ")} : 0; }
function fibonacci(k: i32): i32 { return k < 2 ? k : fibonacci(k - 1) + fibonacci(k - 2); }
class Caller { next: Caller | null = null; small: u8 = 7; call(other: Caller): void { n++; } }
class Echo extends Caller { call(other: Caller): void { other.call(this); n--; } }
const TABLE: StaticArray<i32> = [-2, ${"0, ".repeat(299)} 127];
class Plain { static ticks: i32 = 0; count: i32; zero: u8 = 0; minus: f32 = -0.0; }
class Early { first: i32 = this.touch(); late: i32 = 0; touch(): i32 { return (this.late = 5); } }
class Shown extends Scene { draw(): void { Text.draw(last, 10, 10); } }
${scenes.join("\n")}
`;

/** The number of the first line that holds some text. */
export function lineOf(text: string): number {
  return SOURCE.split("\n").findIndex((line) => line.includes(text)) + 1;
}

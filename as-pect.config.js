import { asPectConfig } from "./host/testing/as-pect.js";

// One entry that imports the others, because each entry compiles the whole engine.
export default await asPectConfig({
  game: "tests/engine/fixture",
  entries: ["tests/engine/all.ts"],
});

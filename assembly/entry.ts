// The exports of game.wasm, beside `boot`, which runs the game's top-level code.
export { tick } from "./game/loop";

import { asPectConfig } from "spritelet/host/testing/as-pect.js";

export default await asPectConfig({ game: ".", entries: ["tests/**/*.spec.ts"] });

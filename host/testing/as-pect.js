// What an as-pect.config.js imports, since as-pect does not load TypeScript.

import "../register-typescript.js";

export const { asPectConfig } = await import("./as-pect-config.ts");

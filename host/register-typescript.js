// Importing this lets Node import the host's TypeScript from then on.

import { URL, fileURLToPath } from "node:url";
import { register } from "tsx/esm/api";

// Without its own tsconfig, tsx would apply that of whatever folder the command is run in.
register({ tsconfig: fileURLToPath(new URL("../tsconfig.json", import.meta.url)) });

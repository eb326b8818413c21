// `npm run docs`: rewrites docs/api.md.
import { writeFile } from "node:fs/promises";
import { API_PAGE, apiPage, readExports } from "./page";

await writeFile(API_PAGE, await apiPage(readExports()));

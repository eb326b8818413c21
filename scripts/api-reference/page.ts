import GithubSlugger from "github-slugger";
import { dirname, join, relative, sep } from "node:path";
import { format, resolveConfig } from "prettier";
import { PACKAGE_DIR } from "../../host/paths";
import { readApi, type Export } from "./read-api";

export const API_PAGE: string = join(PACKAGE_DIR, "docs/api.md");

/** The page's parts in order, each with the folders of `assembly/` whose exports it lists. */
const TOPICS: Record<string, string[]> = {
  "Game and scenes": ["game"],
  Objects: ["objects"],
  Levels: ["level", "collision"],
  "Tiles and paths": ["terrain"],
  Drawing: ["graphics", "assets"],
  "Menus and HUD": ["ui"],
  "Buttons and controllers": ["input", "control"],
  Sounds: ["sound"],
  Saving: ["saves"],
  Network: ["network"],
  Maths: ["math"],
  "Constants and logging": ["interface", "support"],
  Testing: ["testing"],
};

type LinkTo = (name: string) => string;

/** All that a game or its specs can import. */
export function readExports(): Export[] {
  return readApi(["index.ts", "testing.ts"]).flat();
}

/** The text of docs/api.md. */
export async function apiPage(exports: Export[]): Promise<string> {
  const topics = new Map(Object.keys(TOPICS).map((topic) => [topic, [] as Export[]]));
  for (const entry of exports.toSorted((a, b) => a.name.localeCompare(b.name, "en"))) {
    topics.get(topicOf(entry))!.push(entry);
  }
  const linkTo = linksTo([...topics.values()].flat());
  const contents = [...topics].map(
    ([topic, entries]) => `- ${topic}: ${entries.map(({ name }) => linkTo(name)).join(", ")}`,
  );
  const blocks = [
    "# API reference",
    "`npm run docs` writes this page from the doc comments. Import everything from `spritelet`,\nand what is under Testing from `spritelet/testing`.",
    contents.join("\n"),
    ...[...topics].flatMap(([topic, entries]) => [
      `## ${topic}`,
      ...entries.flatMap((entry) => sectionOf(entry, linkTo)),
    ]),
  ];
  return format(blocks.join("\n\n"), { ...(await resolveConfig(API_PAGE)), parser: "markdown" });
}

function topicOf({ name, file }: Export): string {
  const [folder] = relative(join(PACKAGE_DIR, "assembly"), file).split(sep);
  const topic = Object.keys(TOPICS).find((candidate) => TOPICS[candidate].includes(folder));
  if (!topic) throw new Error(`${name} is in assembly/${folder}. Add that folder to TOPICS.`);
  return topic;
}

function sectionOf(
  { name, signature, file, base, doc, members }: Export,
  linkTo: LinkTo,
): string[] {
  const source = relative(dirname(API_PAGE), file).replaceAll(sep, "/");
  return [
    `### ${name}`,
    `[\`${signature}\`](${source})${base ? ` extends ${linkTo(base)}` : ""}`,
    doc,
    members
      .map((member) => `- \`${member.signature}\`${member.doc && ` — ${member.doc}`}`)
      .join("\n"),
  ];
}

/** `Ease` and `ease` get their anchors by their order on the page. */
function linksTo(entries: Export[]): LinkTo {
  const slugger = new GithubSlugger();
  const anchors = new Map(entries.map(({ name }) => [name, slugger.slug(name)]));
  return (name) => `[${name}](#${anchors.get(name)})`;
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lexer, walkTokens, type MarkedToken } from "marked";
import { PACKAGE_DIR } from "../../host/paths";

/** Every page of the manual, by its path in the package. */
export const PAGES: string[] = [".", "docs"].flatMap((dir) =>
  readdirSync(join(PACKAGE_DIR, dir))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(dir, name)),
);

/** A page's headings, links, code blocks and so on, in order. */
export function tokensOf(page: string): MarkedToken[] {
  const tokens: MarkedToken[] = [];
  const tree = lexer(readFileSync(join(PACKAGE_DIR, page), "utf8"));
  walkTokens(tree, (token) => void tokens.push(token as MarkedToken));
  return tokens;
}

/** A page's TypeScript samples, each with the heading that it stands under. */
export function samplesOf(page: string): { heading: string; source: string }[] {
  let heading = "";
  return tokensOf(page).flatMap((token) => {
    if (token.type === "heading") heading = token.text;
    const isSample = token.type === "code" && /^(ts|typescript)$/.test(token.lang ?? "");
    return isSample ? [{ heading, source: token.text }] : [];
  });
}

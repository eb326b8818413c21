import GithubSlugger from "github-slugger";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { PACKAGE_DIR } from "../../host/paths";
import { PAGES, tokensOf } from "./pages";

function linksOf(page: string) {
  return tokensOf(page)
    .flatMap((token) => {
      if (token.type === "link" || token.type === "image") return [token.href];
      if (token.type !== "html") return [];
      return [...token.text.matchAll(/(?:src|href)="(.*?)"/g)].map((match) => match[1]);
    })
    .filter((link) => !URL.canParse(link));
}

const anchors = new Map(
  PAGES.map((page) => {
    const slugger = new GithubSlugger();
    const headings = tokensOf(page).filter((token) => token.type === "heading");
    return [page, headings.map(({ text }) => slugger.slug(text))];
  }),
);

function leadsSomewhere(page: string, link: string) {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? join(dirname(page), path) : page;
  return anchor ? anchors.get(target)?.includes(anchor) : existsSync(join(PACKAGE_DIR, target));
}

it.each(PAGES)("every link in %s leads to a file and a heading that exist", (page) => {
  expect(linksOf(page).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { escape } from "html-escaper";
import { LOGO } from "./logo";

/** A page's code and styles, for the browser. */
export interface PageBundle {
  script: string;
  styles: string;
}

/** Bundles `main.ts` and `main.css` of a folder beside this file. */
export async function bundlePage(
  folder: "workbench" | "players" | "standalone",
): Promise<PageBundle> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL(folder, import.meta.url)),
    entryPoints: ["main.ts", "main.css"],
    outdir: "out",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    logLevel: "silent",
  });
  const text = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))!.text;
  return { script: text(".js"), styles: text(".css") };
}

/** A whole HTML document. `title` is text, and `head` is markup. */
export function pageHtml(title: string, head: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="${LOGO}">
${head}
</head>
<body></body>
</html>
`;
}

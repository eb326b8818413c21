import type { Problem } from "../../compile/compile-error";
import { html, type Markup } from "../html";

/** Why a game does not run. */
export interface Failure {
  title: string;
  problems: Problem[];
}

/** Shows a failure over the game, with each problem's file, line and source where they are known. */
export function FailureCard(props: { failure: Failure; children?: Markup }): Markup {
  const { title, problems } = props.failure;
  return html`<div class="failure" role="alert">
    <div class="failure-card">
      <h2>${title}</h2>
      ${problems.map(ProblemView)} ${props.children}
    </div>
  </div>`;
}

function ProblemView({ message, file, line, column = 1, excerpt }: Problem): Markup {
  const before = excerpt?.slice(0, column - 1) ?? "";
  const [, word, after] = /^(\w+|.?)(.*)$/s.exec(excerpt?.slice(column - 1) ?? "")!;
  return html`<div class="problem">
    ${file && html`<p class="problem-place">${file}:${line}:${column}</p>`}
    <p class="problem-message">${message}</p>
    ${excerpt && html`<pre>${before.trimStart()}<mark>${word}</mark>${after}</pre>`}
  </div>`;
}

import htm from "htm";
import { type ComponentChildren, h } from "preact";

/** What a component gives back. */
export type Markup = ComponentChildren;

/** Markup as a tagged template. Values put into it stay text. */
export const html: (strings: TemplateStringsArray, ...values: unknown[]) => Markup = htm.bind(h);

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Forbids the imports that match `regex` in some files. */
function forbid(files, regex, message) {
  const rules = { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] };
  return { files, rules };
}

const folders = (...names) => `(^|/)(${names.join("|")})/`;
const BEYOND_THE_HOST = `${folders("games", "tests", "bench")}|(^|/)assembly/(?!interface/)|^spritelet`;

// Imports run one way: games → engine → host interface ← hosts.
const importDirection = [
  forbid(
    ["assembly/**/*.ts", "index.ts", "testing.ts"],
    `${folders("host", "games", "tests", "bench")}|^node:`,
    "The engine knows no host and no game.",
  ),
  forbid(["assembly/interface/*.ts"], "^(?!\\./)", "The host interface imports only itself."),
  forbid(
    ["host/**/*.ts"],
    BEYOND_THE_HOST,
    "A host knows the host interface, and no engine or game.",
  ),
  forbid(
    ["host/{cart,display,runtime,wasm}/**/*.ts"],
    `${BEYOND_THE_HOST}|^node:`,
    "This folder runs in browsers too, and knows no engine or game.",
  ),
  forbid(
    ["games/**/*.ts", "host/template/**/*.ts"],
    folders("host", "assembly", "games"),
    'A game imports only "spritelet" and its own files.',
  ),
];

export default defineConfig(
  {
    ignores: [
      "**/generated/",
      "**/build/",
      "!host/build/",
      "**/target/",
      "**/managed_components/",
      "**/*.tsx",
    ],
  },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // Generated asset names are namespaces, which is how AssemblyScript groups constants.
      "@typescript-eslint/no-namespace": "off",
    },
  },
  {
    files: ["**/*.ts"],
    ignores: ["tests/**", "**/*.spec.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  importDirection,
);

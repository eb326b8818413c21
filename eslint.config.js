import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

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
);

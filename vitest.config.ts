import { delimiter, resolve } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 600_000,
    // `npm test` installs esptool there.
    env: { PATH: resolve("build/python-tools/bin") + delimiter + process.env.PATH },
  },
});

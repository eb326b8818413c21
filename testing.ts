// The compiler looks for `spritelet/testing` at the root of the package.
export * from "./assembly/testing/index";

// The compiler looks for `spritelet` at the root of the package.
export * from "./assembly/index";

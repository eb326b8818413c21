import binaryen from "assemblyscript/binaryen";

/** Makes a module small and quick to interpret, without changing any result or trap. */
export function optimize(module: binaryen.Module): void {
  const e = (n: string, d: number): number => Number(process.env[n] ?? d);
  // These settings are global, and asc leaves its own behind.
  binaryen.setFastMath(false);
  binaryen.setLowMemoryUnused(false);
  binaryen.setOptimizeLevel(e("OL", 3));
  binaryen.setShrinkLevel(e("SL", 1));
  binaryen.setAlwaysInlineMaxSize(e("AI", 8));
  binaryen.setFlexibleInlineMaxSize(e("FI", 20));
  binaryen.setOneCallerInlineMaxSize(e("OI", 100000));
  binaryen.setAllowInliningFunctionsWithLoops(false);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  for (let i = 0; i < e("N", 2); i++) module.optimize();
}

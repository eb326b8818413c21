import binaryen from "assemblyscript/binaryen";

/** Below this size a cart can inline more, and still fit the fast interpreter without PSRAM. */
const ROOMY_BYTES = 23 * 1024;

/**
 * Makes a module small and quick to interpret, without changing any result or trap. Inlining the
 * functions of up to 14 nodes, not 4, saves about 5% of the instructions for up to 15% more bytes;
 * beyond that, and with a lower shrink level or further passes, only the size changes much.
 */
export function optimize(module: binaryen.Module): void {
  // These settings are global, and asc leaves its own behind.
  binaryen.setFastMath(false);
  binaryen.setLowMemoryUnused(false);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  binaryen.setOneCallerInlineMaxSize(1_000_000);
  binaryen.setAllowInliningFunctionsWithLoops(false);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  binaryen.setAlwaysInlineMaxSize(4);
  module.optimize();
  if (module.emitBinary().length < ROOMY_BYTES) binaryen.setAlwaysInlineMaxSize(14);
  else squeeze(module);
  module.optimize();
  // The most used functions and globals get the indices that fit in one byte.
  module.runPasses(["reorder-functions", "reorder-globals"]);
}

/** Rebuilding the control flow saves under 1%, which only a cart near a board's limit needs. */
function squeeze(module: binaryen.Module): void {
  binaryen.setShrinkLevel(2);
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
}

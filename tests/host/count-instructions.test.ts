import { expect, it } from "vitest";
import wabt from "wabt";
import { countInstructions } from "../../host/wasm/count-instructions";

const { buffer: wasm } = (await wabt())
  .parseWat(
    "sample.wat",
    `(module
      (memory 1)
      (func $pick (param i32) (result i32)
        block block
          local.get 0 br_table 0 1                                        ;; 2
        end
          i32.const 0 i32.const 0 i32.const 4 memory.fill
          f64.const 2.5 i32.trunc_sat_f64_s return                        ;; 7 for 0
        end
        local.get 0 i32.const 1 i32.and                                   ;; 4 with the if
        if (result i32) i32.const -100000 else i64.const 5 i32.wrap_i64 end) ;; 1 if odd, or 2
      (func (export "sum") (param i32) (result i32) (local i32)
        loop
          local.get 0 i32.const 1 i32.sub local.tee 0 call $pick
          local.get 1 i32.add local.set 1 local.get 0 br_if 0             ;; 10 a round
        end
        local.get 1))                                                     ;; 1`,
  )
  .toBinary({});

it.each([
  [false, [31 + 24]],
  [true, [8 + 7 + 9, 3 * 10 + 1]],
])("counts exactly what is executed (by function: %s)", async (perFunction, expected) => {
  const counting = countInstructions(wasm, perFunction);
  const { exports } = (await WebAssembly.instantiate(counting.wasm)).instance;
  for (let call = 0; call < 2; call++) {
    expect(exports.sum(3)).toBe(5 - 100000 + 2);
    expect(counting.takeCounts(exports)).toEqual(expected);
  }
});

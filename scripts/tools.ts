/** A system tool that the tests or the checks need. */
export interface Tool {
  /** What it is for. */
  purpose: string;
  /** A shell command that succeeds when the tool is there. */
  probe: string;
  /** Its Debian packages. */
  packages: string[];
}

const links = (compiler: string): string =>
  `echo 'int main(void) { return 0; }' | ${compiler} -x c - -o build/probe`;

export const TEST_TOOLS: Tool[] = [
  {
    purpose: "the virtual board",
    probe: "cc --version && c++ --version && make --version",
    packages: ["build-essential"],
  },
  { purpose: "building WAMR", probe: "cmake --version", packages: ["cmake"] },
  {
    purpose: "WAMR's Rust bindings",
    probe: "ls /usr/lib/llvm-*/lib/libclang.so || xcode-select -p",
    packages: ["libclang-dev"],
  },
  {
    purpose: "fuzzing and sanitizers",
    probe: links("clang -fsanitize=address,undefined"),
    packages: ["clang", "libclang-rt-dev"],
  },
  { purpose: "the browser tests", probe: "chromium --version", packages: ["chromium"] },
  {
    purpose: "checking the picture decoders",
    probe: "convert -version",
    packages: ["imagemagick"],
  },
  {
    purpose: "counting RISC-V instructions",
    probe: "qemu-system-riscv32 --version",
    packages: ["qemu-system-misc"],
  },
  {
    purpose: "compiling for RISC-V",
    probe: "echo '#include <string.h>' | riscv64-unknown-elf-gcc --specs=picolibc.specs -E -",
    packages: ["gcc-riscv64-unknown-elf", "picolibc-riscv64-unknown-elf"],
  },
  {
    purpose: "esptool and the serial port tests",
    probe: "python3 -c 'import ensurepip'",
    packages: ["python3", "python3-venv"],
  },
];

export const LINT_TOOLS: Tool[] = [
  { purpose: "checking C", probe: "clang-format --version", packages: ["clang-format"] },
];

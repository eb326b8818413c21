// Installs the system tools that the tests need, or lists them where it cannot. With --lint it adds
// those of the other checks.

import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { LINT_TOOLS, TEST_TOOLS, type Tool } from "./tools";

/** The tests put its bin folder on the PATH. */
const PYTHON_TOOLS = "build/python-tools";

function succeeds(command: string, stdio: "ignore" | "inherit" = "ignore"): boolean {
  return spawnSync(command, { shell: true, stdio }).status === 0;
}

function missingOf(tools: Tool[]): Tool[] {
  return tools.filter(({ probe }) => !succeeds(probe));
}

function installWithApt(tools: Tool[]): void {
  if (tools.length === 0 || !succeeds("apt-get --version")) return;
  const packages = tools.flatMap((tool) => tool.packages).join(" ");
  const apt = `${process.getuid?.() === 0 ? "" : "sudo "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.log(`Installing with apt: ${packages}`);
  succeeds(`${apt} update; ${apt} install -y --no-install-recommends ${packages}`, "inherit");
}

function provideEsptool(): boolean {
  const install = `${PYTHON_TOOLS}/bin/pip install --quiet "esptool>=5,<6"`;
  return (
    succeeds(`test -x ${PYTHON_TOOLS}/bin/esptool`) ||
    succeeds(`python3 -m venv ${PYTHON_TOOLS} && ${install}`, "inherit")
  );
}

mkdirSync("build", { recursive: true });
const absent = missingOf([...TEST_TOOLS, ...(process.argv.includes("--lint") ? LINT_TOOLS : [])]);
installWithApt(absent);

const lacking = missingOf(absent).map(
  ({ packages, purpose }) => `${packages.join(", ")}: for ${purpose}`,
);
// Debian's own Rust is too old for WAMR's crate.
if (!succeeds("cargo --version")) lacking.push("Rust 1.85 or later, by rustup: for building WAMR");
if (!provideEsptool()) lacking.push("esptool 5, from PyPI: for checking the flasher");
if (lacking.length > 0) {
  console.error("Install these tools, named as Debian does, and try again:");
  for (const line of lacking) console.error(`  ${line}`);
  process.exitCode = 1;
}

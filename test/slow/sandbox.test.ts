import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import which from "which";
import { graded, totals } from "../support/graded.js";
import {
  execute,
  firstOnPath,
  folderWith,
  LATIH,
  processesWith,
  ROOT,
  start,
  toolsWith,
} from "../support/latih.js";
import { needing } from "../support/needs.js";
import { marathonC } from "../support/programs.js";

const MARATHON_PY = readFileSync(join(ROOT, "solutions/marathon/solution.py"));
/** Right only if none of the paths can be read. */
const blindTo = (...paths) =>
  marathonC(
    paths
      .map((path) => `{ FILE *f = fopen("${path}", "r"); if (f && fgetc(f) >= 0) return 1; }`)
      .join(""),
  );

needing("bwrap", "python3")("Python scores 100 with a virtual environment active", async () => {
  const project = folderWith({ "class/Ani_marathon.py": MARATHON_PY });
  const venv = join(project, "class/.venv");
  await execute("python3", ["-m", "venv", "--without-pip", venv]);
  const env = { ...firstOnPath(join(venv, "bin")), VIRTUAL_ENV: venv };
  expect(totals((await graded(join(project, "class"), [], env)).csv)).toEqual([100]);
});

needing("bwrap", "gcc")("a wrapper on PATH shows nothing that lies beside it", async () => {
  const own = { "solutions/a.c": "x", "lib/b.c": "x", "bin/c.sh": "x" };
  const tools = toolsWith("gcc", `exec ${which.sync("gcc")} -DWRAPPED "$@"`, own);
  const paths = Object.keys(own).map((name) => join(tools, name));
  const source = `#ifdef WRAPPED\n${blindTo(...paths)}#endif\n`;
  const { csv } = await graded({ "Ani_marathon.c": source }, [], firstOnPath(join(tools, "bin")));
  expect(totals(csv)).toEqual([100]);
});

needing("bwrap", "gcc")("a class inside a folder of headers stays hidden", async () => {
  const real = folderWith({ "ok.h": "", "class/Budi_marathon.c": marathonC() });
  const link = join(folderWith(), "headers");
  symlinkSync(real, link);
  const includes = (folder) => `#include "${folder}/class/Budi_marathon.c"\n`;
  writeFileSync(join(real, "class/Ani_marathon.c"), `#include <ok.h>\n${marathonC()}`);
  writeFileSync(join(real, "class/Citra_marathon.c"), includes(real));
  writeFileSync(join(real, "class/Dewi_marathon.c"), includes(link));
  const folder = join(real, "class");
  expect(totals((await graded(folder, ["--include", link])).csv)).toEqual([100, 100, 0, 0]);
  expect(await graded(folder, ["--include", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the sandbox cannot show"),
  });
});

needing("bwrap", "gcc")("a tool that fails only in the sandbox stops grade", async () => {
  const tools = toolsWith("gcc", `. "\${0%/*}/../settings.sh"; exec ${which.sync("gcc")} "$@"`, {
    "settings.sh": "",
  });
  const env = firstOnPath(join(tools, "bin"));
  expect(await graded({ "Ani_marathon.c": marathonC() }, [], env)).toMatchObject({
    code: 2,
    csv: undefined,
    stderr: expect.stringMatching(/trivial \.c program fails in the sandbox[\s\S]*settings\.sh/),
  });
});

for (const said of [
  "bwrap: setting up uid map: Permission denied",
  "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted",
]) {
  needing("linux")(`"${said}" is put down to AppArmor, with the remedy`, async () => {
    const env = firstOnPath(join(toolsWith("bwrap", `echo '${said}' >&2; exit 1`), "bin"));
    expect(await graded({ "Ani_marathon.js": "" }, [], env)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/AppArmor[\s\S]*bwrap-userns-restrict[\s\S]*--no-sandbox/),
    });
  });
}

needing("bwrap", "gcc")("a sleeping program ends even if latih is killed", async () => {
  const name = `nap${process.pid}`;
  const sleepers = () => processesWith(`^${name}\n$`, "comm");
  const naps = marathonC(`prctl(PR_SET_NAME, "${name}"); pause();`);
  const folder = folderWith({ "Ani_marathon.c": `#include <sys/prctl.h>\n${naps}` });
  const flags = ["--out", join(folder, "scores.csv"), "--time-limit", "60"];
  const { child, done } = start(process.execPath, [LATIH, "grade", folder, ...flags]);
  await expect.poll(sleepers, { timeout: 100_000 }).not.toEqual([]);
  child.kill("SIGKILL");
  await done;
  await expect.poll(sleepers, { timeout: 30_000 }).toEqual([]);
});

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Phrase } from "../../base/phrase.js";
import { findBuiltIn } from "../../problems/built-in.js";
import { packagePath } from "../../system/files.js";
import { Output } from "../../system/output.js";
import type { Arguments } from "../arguments.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import type { Terminal } from "../terminal.js";

const nextSteps = (folder: string, commands: string): Phrase => ({
  en: `Wrote an example problem to ${folder}. Edit its latih.yaml, or try it as it is:\n${commands}`,
  id: `Contoh soal ditulis ke ${folder}. Ubah latih.yaml di dalamnya, atau coba dulu:\n${commands}`,
});

export async function run(args: Arguments, terminal: Terminal): Promise<ExitCode> {
  const [folder] = args.operands;
  const output = new Output(folder, { force: args.has("force"), isFolder: true });
  const template = (name: string): Buffer =>
    readFileSync(packagePath("templates", "new-problem", name));
  await output.create((path) => {
    mkdirSync(path);
    writeFileSync(join(path, "latih.yaml"), template(`latih.${terminal.language}.yaml`));
    writeFileSync(join(path, "solution.js"), template("solution.js"));
  });
  const problem = quoted(findBuiltIn(folder) ? `./${folder}` : folder);
  const commands = [`show ${problem}`, `judge ${problem} ${quoted(join(folder, "solution.js"))}`];
  terminal.print([
    terminal.say(nextSteps(folder, commands.map((command) => `  latih ${command}`).join("\n"))),
  ]);
  return EXIT.done;
}

/** As one word of a command that the user may paste into a shell. */
function quoted(path: string): string {
  const isWindows = process.platform === "win32";
  if ((isWindows ? /^[\w./:\\-]+$/ : /^[\w./-]+$/).test(path)) return path;
  return `'${path.replaceAll("'", isWindows ? "''" : "'\\''")}'`;
}

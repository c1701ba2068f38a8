// The installed package under Wine, as .ci/check-windows sets it up.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "./latih.js";

export const onDriveZ = (path) => `Z:${path.replaceAll("/", "\\")}`;
export const LATIH = onDriveZ(`${process.env.LATIH_ON_WINDOWS}/dist/latih.cjs`);

/** cmd sends the output to files, since Windows's Node cannot use the streams that Linux hands on. */
export async function inWine(argv, { cwd = folderWith(), env = {} } = {}) {
  const folder = folderWith();
  const [out, err] = ["stdout", "stderr"].map((name) => join(folder, name));
  const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...inherited } = process.env;
  const child = spawn("wine", ["cmd", "/c", ...argv, `>${onDriveZ(out)}`, `2>${onDriveZ(err)}`], {
    cwd,
    env: { ...inherited, ...env },
    stdio: "ignore",
  });
  const [code] = await once(child, "exit");
  return { code, stdout: readFileSync(out, "utf8"), stderr: readFileSync(err, "utf8") };
}

export function latih(args, options = {}) {
  return inWine(["node.exe", ...(options.nodeFlags ?? []), LATIH, ...args], options);
}

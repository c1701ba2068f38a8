import { resolve } from "node:path";
import { Fault } from "../base/fault.js";
import type { Catalogue } from "../base/phrase.js";
import { isExistingFolder } from "../system/files.js";
import type { Arguments } from "./arguments.js";

const settingsWords = {
  badMacro: (text: string) => ({
    en: `--define takes a macro's name, such as ONLINE_JUDGE or N=5, not '${text}'`,
    id: `--define memerlukan nama makro, seperti ONLINE_JUDGE atau N=5, bukan '${text}'`,
  }),
  notAFolder: (path: string) => ({
    en: `--include takes a folder of headers, and ${path} is not one`,
    id: `--include memerlukan folder berisi header, dan ${path} bukan folder`,
  }),
} satisfies Catalogue;

/** What `--define` and `--include` add to every C and C++ build. */
export function compilerSettings(args: Arguments): { defines: string[]; headers: string[] } {
  const [defines, folders] = [args.texts("define"), args.texts("include")];
  const bad = defines.find((text) => !/^[A-Za-z_]\w*(=.*)?$/.test(text));
  if (bad !== undefined) throw new Fault(settingsWords.badMacro(bad));
  const missing = folders.find((path) => !isExistingFolder(path));
  if (missing !== undefined) throw new Fault(settingsWords.notAFolder(missing));
  return { defines, headers: folders.map((path) => resolve(path)) };
}

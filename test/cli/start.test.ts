import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { execute, fileWith, folderWith, LATIH, ROOT } from "../support/latih.js";

test("the build's bytecode is given to the Node that made it, and to no other", async () => {
  const cwd = folderWith({
    "other-version.cjs": 'Object.defineProperty(process, "version", { value: "v20.0.0" });',
    "other-build.cjs": "process.execPath = __filename;",
  });
  cpSync(join(ROOT, "dist"), join(cwd, "dist"), { recursive: true });
  // V8 matches bytecode to its source by length alone, so the output tells which of them ran.
  const main = join(cwd, "dist/chunks/main.cjs");
  writeFileSync(main, readFileSync(main, "utf8").replaceAll("latih: ", "LATIH: "));
  const complaintWith = async (...flags) =>
    (await execute(process.execPath, [...flags, "dist/latih.cjs", "nonsense"], { cwd })).stderr;
  expect(await complaintWith()).toMatch(/^latih: /);
  expect(await complaintWith("-r", "./other-version.cjs")).toMatch(/^LATIH: /);
  expect(await complaintWith("-r", "./other-build.cjs")).toMatch(/^LATIH: /);
});

test("solve loads neither Node's terminal code nor its sockets, which would take longer than a sample does", async () => {
  const list =
    'process.on("exit", () => require("fs").writeSync(2, process.moduleLoadList.join()));';
  const flags = ["-r", fileWith("list.cjs", list), LATIH, "solve", "tinggi"];
  const { stdout, stderr } = await execute(process.execPath, flags, { input: "2\n1 2\n" });
  expect(stdout).toBe("1\n2\n");
  expect(stderr).toContain("NativeModule vm");
  expect(stderr).not.toMatch(/NativeModule (tty|net)\b/);
});

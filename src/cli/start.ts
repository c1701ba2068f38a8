#!/usr/bin/env node
// Loads the command with the bytecode that the build kept for it, since compiling it takes longer
// than solving a sample.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// Importing node:module would cost a part of what is saved.
const Module = module.constructor as typeof import("node:module");
const folder = join(__dirname, "chunks");
// Only for the very build of Node that made it. V8 would accept it in a close one, and crash.
const node = `${process.version}-${statSync(process.execPath).size}`;

function load(chunk: string): unknown {
  const filename = join(folder, chunk);
  const loaded = require.cache[filename];
  if (loaded) return loaded.exports;
  const bytecode = `${filename}.${node}.bytecode`;
  const script = new Script(Module.wrap(readFileSync(filename, "utf8")), {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  const own = Object.assign(new Module(filename), { filename, paths: module.paths, loaded: true });
  require.cache[filename] = own;
  const required = (id: string): unknown => (id.startsWith("./") ? load(id) : own.require(id));
  script.runInThisContext()(own.exports, required, own, filename, folder);
  return own.exports;
}

load("main.cjs");

import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { Module } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import asc from "assemblyscript/asc";
import { build, transform } from "esbuild";
import { rolldown } from "rolldown";

/** Compiles `<folder>/kernel/` to a module that holds the WebAssembly bytes, so no file is loaded. */
async function buildKernel(folder) {
  const flags = "-O3 --noAssert --runtime stub --enable simd --outFile kernel.wasm".split(" ");
  const { error } = await asc.main([`${folder}/kernel/index.ts`, ...flags], {
    stderr: process.stderr,
    writeFile: (_name, bytes) =>
      writeFileSync(
        `${folder}/kernel.generated.ts`,
        `export const kernelBytes = (): BufferSource => new Uint8Array(JSON.parse("[${bytes}]"));\n`,
      ),
  });
  if (error) throw error;
}

function bundle(entry, outfile, options) {
  return build({ entryPoints: [entry], outfile, bundle: true, target: "es2022", ...options });
}

/**
 * CommonJS starts faster than ES modules do, and only Rolldown splits it into chunks: `main.cjs`
 * holds what `solve` needs, and each other command is loaded when it runs.
 */
async function buildCommand() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const built = await rolldown({
    input: { main: "src/cli/main.ts" },
    platform: "node",
    external: (id) => Object.keys(dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    preserveEntrySignatures: false,
    // Short, ASCII-only source is the quickest for V8 to read.
    plugins: [
      {
        renderChunk: async (code) => (await transform(code, { minify: true, format: "cjs" })).code,
      },
    ],
  });
  const { output } = await built.write({
    dir: "dist",
    format: "cjs",
    entryFileNames: "chunks/[name].cjs",
    chunkFileNames: "chunks/[name].cjs",
    minify: false,
    // A script that is given its bytecode has no `import()`.
    dynamicImportInCjs: false,
  });
  for (const { fileName } of output) keepBytecode(`dist/${fileName}`);
  await bundle("src/cli/start.ts", "dist/latih.cjs", { platform: "node", minify: true });
  chmodSync("dist/latih.cjs", 0o755);
}

/** Of every function, not only of those that have run. V8 takes bytecode only under its usual flags. */
function keepBytecode(path) {
  setFlagsFromString("--no-lazy");
  const script = new Script(Module.wrap(readFileSync(path, "utf8")));
  setFlagsFromString("--lazy");
  const node = `${process.version}-${statSync(process.execPath).size}`;
  writeFileSync(`${path}.${node}.bytecode`, script.createCachedData());
}

/** The page holds copies of libraries, so their licences go with it. */
async function buildWorkbench() {
  const [from, to] = ["src/workbench/browser", "dist/workbench"];
  const options = { minify: true, metafile: true };
  const { metafile } = await bundle(`${from}/main.tsx`, `${to}/page.js`, options);
  await bundle(`${from}/styles/workbench.css`, `${to}/page.css`, options);
  copyFileSync(`${from}/index.html`, `${to}/index.html`);
  const libraries = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const licences = [...new Set(libraries)].map(
    (path) => `${path.replace(/.*node_modules\//, "")}\n\n${readFileSync(`${path}/LICENSE`)}`,
  );
  writeFileSync(`${to}/licences.txt`, licences.join("\n"));
}

/** The declarations are CommonJS, which both `require` and `import` users can read. */
function buildDeclarations() {
  const tsc = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json"], { stdio: "inherit" });
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
  writeFileSync("dist/index.d.ts", 'export * from "./types/index.js";\n');
}

rmSync("dist", { recursive: true, force: true });
await buildKernel("src/text");
await buildKernel("src/input/rules");
await buildKernel("src/algorithms/ranks");
await bundle("src/index.ts", "dist/index.js", { format: "esm" });
await bundle("src/index.ts", "dist/index.cjs", { format: "cjs" });
await buildCommand();
await bundle("src/page/browser/main.ts", "dist/explain.js", { minify: true });
for (const page of ["explain", "graded"]) {
  await bundle(`src/page/styles/${page}.css`, `dist/${page}.css`, { minify: true });
}
await buildWorkbench();
buildDeclarations();

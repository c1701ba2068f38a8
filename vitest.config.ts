import { defineConfig } from "vitest/config";

// .ci/run reads its closing count from this file.
const resultsFile = process.env.LATIH_TEST_RESULTS;
// .ci/check-windows sets this, once it has set Wine up.
const underWine = process.env.LATIH_ON_WINDOWS ? ["test/windows/**/*.test.ts"] : [];
// .ci/check-toolchains sets this to the folder of the tools that it has fetched.
const withTools = process.env.LATIH_TOOLS ? ["test/toolchains/**/*.test.ts"] : [];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{slow,toolchains,windows}/**"],
        },
      },
      { extends: true, test: { name: "slow", include: ["test/slow/**/*.test.ts"] } },
      { extends: true, test: { name: "toolchains", include: withTools } },
      { extends: true, test: { name: "windows", include: underWine, testTimeout: 100_000 } },
    ],
    setupFiles: ["test/support/seed.ts"],
    reporters: resultsFile ? ["default", ["json", { outputFile: resultsFile }]] : ["default"],
    maxWorkers: 2,
    // Many tests compile and run real programs. No test asserts on how long it takes.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});

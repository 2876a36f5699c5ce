import { defineConfig } from "vitest/config";

const BROWSER_TESTS = ["test/browser/**/*.test.ts", "test/preview/**/*.test.ts"];

export default defineConfig({
  // Clones that share one node_modules must not share a cache.
  cacheDir: ".cache/vite",
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: BROWSER_TESTS,
          isolate: false,
          maxWorkers: 2,
          testTimeout: 30_000,
          sequence: { groupOrder: 0 },
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: BROWSER_TESTS,
          maxWorkers: 2,
          testTimeout: 90_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 10_000 } },
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

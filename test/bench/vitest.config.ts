import { defineConfig } from "vitest/config";

/** The long load runs, which `npm run bench` makes after its measurements. */
export default defineConfig({
  cacheDir: ".cache/vite",
  test: {
    include: ["test/bench/*.load.ts"],
    maxWorkers: 1,
    testTimeout: 180_000,
    expect: { poll: { timeout: 10_000 } },
  },
});

import { defineConfig } from "vite";

/** Foundry names hooks, sheets and rolls after their classes. The names of functions are only weight. */
const keepNames = { class: true, function: false };

/** The system's script. `tools/build.ts` adds everything else that Foundry loads. */
export default defineConfig({
  publicDir: false,
  base: "./",
  build: {
    target: "es2023",
    outDir: "dist/ordeal",
    emptyOutDir: false,
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry: "module/ordeal.ts", formats: ["es"], fileName: "ordeal" },
    minify: false,
    rolldownOptions: {
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames } },
        comments: false,
      },
    },
  },
});

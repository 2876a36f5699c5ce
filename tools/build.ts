/** `npm run build -- [--changed] [part...]`: builds the named parts, or all of them, into `dist/`. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { listFiles, write } from "./files";
import { main } from "./main";

interface Part {
  inputs: string[];
  output: string;
  /** Loads its tools only when asked, and may return a remark for the log. */
  build(): Promise<unknown>;
}

const TOOLING = ["package.json", "package-lock.json", "tsconfig.base.json", "tsconfig.rules.json", "tools"];
const RULES = [
  "module/rules.ts",
  "module/api-types.ts",
  "module/engine",
  "module/rulesets",
  "module/formats",
  "lang/en/errors",
];

const PARTS: Record<string, Part> = {
  system: {
    inputs: ["system.json", "vite.config.ts", "LICENSE", "module", "templates", "styles", "lang", "packs", "docs"],
    output: "dist/ordeal",
    build: async () => (await import("./build/system")).buildSystem(),
  },
  rules: {
    inputs: RULES,
    output: "dist/rules.js",
    build: async () => (await import("./build/bundles")).buildRules(),
  },
  typings: {
    inputs: RULES,
    output: "dist/rules.d.ts",
    build: async () => (await import("./build/typings")).buildTypings(),
  },
  preview: {
    inputs: ["preview", "module"],
    output: "dist/preview/client",
    build: async () => (await import("./build/bundles")).buildPreview(),
  },
  cli: {
    inputs: ["preview", "module", "packs", "lang"],
    output: "dist/cli.js",
    build: async () => (await import("./build/bundles")).buildCli(),
  },
};

function fingerprint(inputs: string[]): string {
  const hash = createHash("sha256");
  for (const input of inputs.filter(existsSync)) {
    const files = statSync(input).isFile() ? [input] : listFiles(input).map((file) => `${input}/${file}`);
    for (const file of files) hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

async function buildPart(name: string, onlyIfChanged: boolean): Promise<void> {
  const part = PARTS[name];
  if (!part) throw new Error(`No such part. Choose from ${Object.keys(PARTS).join(", ")}.`);

  const stamp = `dist/.built/${name}`;
  const current = fingerprint([...TOOLING, ...part.inputs]);
  const isFresh = existsSync(part.output) && existsSync(stamp) && readFileSync(stamp, "utf8") === current;
  if (onlyIfChanged && isFresh) return;

  rmSync(stamp, { force: true });
  const start = performance.now();
  const remark = await part.build();
  write(stamp, current);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  // The log goes to stderr, since `npm pack` runs the build and scripts read its stdout.
  console.error(`Built ${part.output} in ${seconds} s${remark ? `: ${remark}` : ""}`);
}

await main("build", async () => {
  const { values, positionals } = parseArgs({
    options: { changed: { type: "boolean", default: false } },
    allowPositionals: true,
  });
  // One broken part does not hold back the others.
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    await main(`Could not build ${name}`, () => buildPart(name, values.changed));
  }
});

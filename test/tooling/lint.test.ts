import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

/** The boundaries and the other rules that some code would break, if it stood in the given file. */
async function faults(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ ruleId, messageId }) => (ruleId === "ordeal/boundaries" ? messageId : ruleId));
}

test.for([
  ["game.user", "no-undef"],
  ["foundry.utils", "no-undef"],
  ["CONFIG.Actor", "no-undef"],
  ["[] as Actor[]", "no-undef"],
  ["document.body", "no-undef"],
  ["typeof window", "no-undef"],
  ["setTimeout", "no-undef"],
  ["performance.now()", "no-undef"],
  ["crypto.randomUUID()", "no-undef"],
  ["Date.now()", "no-restricted-globals"],
  ["new Date()", "no-restricted-globals"],
  ["globalThis", "no-restricted-globals"],
  ["Math.random()", "no-restricted-properties"],
  ["new Intl.DateTimeFormat().format()", "no-restricted-properties"],
])("%s is refused in the rules, and nowhere else", async ([expression, rule]) => {
  const code = `export const value = ${expression};`;
  for (const file of ["module/rules.ts", "module/engine/model/a.ts", "module/rulesets/points/deep/a.ts"]) {
    expect(await faults(file, code), file).toEqual([rule]);
  }
  expect(await faults("module/ui/a.ts", code)).toEqual([]);
});

test("the rules may use the language's own globals", async () => {
  expect(
    await faults("module/engine/model/a.ts", "export const a: Record<string, number> = { a: Math.max() };"),
  ).toEqual([]);
});

test.for([
  ["module/engine/model/a.ts", "../../rulesets", "engine"],
  ["module/engine/derive/a.ts", "../../rulesets/points/conditions", "engine"],
  ["module/engine/model/a.ts", "../../rules", "engine"],
  ["module/engine/model/a.ts", "../../documents/actor", "impure"],
  ["module/engine/model/a.ts", "node:crypto", "impure"],
  ["module/rulesets/points/a.ts", "../../compat", "impure"],
  ["module/rulesets/points/a.ts", "../markers/conditions", "internals"],
  ["module/ui/a.ts", "../rulesets/points", "ruleset"],
  ["module/ui/a.ts", "../rulesets/points/index", "ruleset"],
  ["module/rules.ts", "./rulesets/wounds/conditions", "ruleset"],
  ["module/data/a.ts", "../text/terms", "layer"],
  ["module/writer/a.ts", "../flows/clock", "layer"],
  ["module/flows/a.ts", "../ui/roll/dialog", "layer"],
  ["module/rulesets/points/a.ts", "../../formats/homebrew", "layer"],
  ["module/settings.ts", "./data/creature", "layer"],
  ["module/engine/derive/a.ts", "../commands/draft", "engineLayer"],
  ["module/engine/commands/a.ts", "..", "engineLayer"],
  ["module/helpers/a.ts", "../engine", "noLayer"],
  ["module/engine/a.ts", "./model/state", "noLayer"],
  ["packs/a.ts", "../module/rulesets/points", "ruleset"],
  ["preview/server/a.ts", "../../module/rulesets/points", "ruleset"],
  ["module/ui/a.ts", "../../preview/client/game", "preview"],
])("%s may not import %s", async ([file, specifier, boundary]) => {
  expect(await faults(file, `import "${specifier}";`)).toEqual([boundary]);
});

test.for([
  ["module/engine/model/a.ts", "./state"],
  ["module/engine/model/a.ts", "valibot"],
  ["module/rulesets/index.ts", "./points"],
  ["module/rulesets/points/a.ts", "../../engine/state"],
  ["module/rulesets/points/a.ts", "./conditions"],
  ["module/rulesets/points/a.ts", "../markers/index"],
  ["module/rules.ts", "./rulesets"],
  ["module/ui/a.ts", "../rulesets/index"],
  ["test/rules/a.test.ts", "../../module/rulesets/points/conditions"],
])("%s may import %s", async ([file, specifier]) => {
  expect(await faults(file, `import "${specifier}";`)).toEqual([]);
});

test.for([
  'export * from "../rulesets/points";',
  'export type { A } from "../rulesets/points";',
  'export type A = import("../rulesets/points").A;',
  'await import("../rulesets/points");',
  "await import(`../rulesets/points`);",
])("a boundary holds against %s", async (code) => {
  expect(await faults("module/ui/a.ts", code)).toEqual(["ruleset"]);
});

test("a comment cannot switch a check off", async () => {
  const code = "// eslint-disable-next-line\nexport const a: any = 1;\n// @ts-expect-error: for a reason\n";
  expect(await faults("module/ui/a.ts", code)).toEqual(
    expect.arrayContaining(["@typescript-eslint/no-explicit-any", "@typescript-eslint/ban-ts-comment"]),
  );
});

test("an import of types alone may point up inside the engine, and nowhere else", async () => {
  expect(await faults("module/engine/model/a.ts", 'export type { Draft } from "../commands/draft";')).toEqual([]);
  expect(await faults("module/dice/a.ts", 'export type { Row } from "../cards/card";')).toEqual(["layer"]);
});

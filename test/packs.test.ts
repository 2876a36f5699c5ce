import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { damagedEntries, readState } from "../module/data/stored";
import { apply, check, create, inspect, rulesets, saveFor } from "../module/rules";
import { samples } from "../packs/shared/samples";
import manifest from "../system.json";
import { listFiles, readJson } from "../tools/files";

const scratch = mkdtempSync(path.join(tmpdir(), "ordeal-packs-"));
const extracted = {};
const documentsOf = (pack) => extracted[pack].filter(({ _key }) => !_key.startsWith("!folders!"));

beforeAll(async () => {
  for (const { name, path: folder } of manifest.packs) {
    // Opening a LevelDB rewrites it, so a copy is read.
    const copy = path.join(scratch, `${name}-db`);
    const out = path.join(scratch, name);
    cpSync(path.join("dist/ordeal", folder), copy, { recursive: true });
    await extractPack(copy, out);
    extracted[name] = listFiles(out).map((file) => readJson(path.join(out, file)));
  }
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(manifest.packs)("the pack $name", ({ name }) => {
  test("extracts with Foundry's CLI to what it was made from", async () => {
    const { default: sources } = await import(`../packs/${name}.ts`);
    const byId = (documents) => Object.fromEntries(documents.map((document) => [document._id, document]));
    expect(sources.length).toBeGreaterThan(0);
    expect(extracted[name]).toHaveLength(sources.length);
    expect(byId(extracted[name])).toMatchObject(byId(JSON.parse(JSON.stringify(sources))));
  });

  test("is in its language's folder, and names only images and folders that are there", () => {
    expect(manifest.packFolders[name.endsWith("-cn") ? 1 : 0].packs).toContain(name);
    const images = JSON.stringify(extracted[name]).match(/(?<=systems\/ordeal\/)[^"]+/g) ?? [];
    expect(images.filter((image) => !existsSync(path.join("dist/ordeal", image)))).toEqual([]);
    const ids = extracted[name].map(({ _id }) => _id);
    expect(extracted[name].filter(({ folder }) => folder && !ids.includes(folder))).toEqual([]);
  });
});

describe.each(Object.values(rulesets))("$id", (ruleset) => {
  const own = (pack) => documentsOf(pack).filter(({ system }) => system.ruleset === ruleset.id);

  test("has each condition as an item, in words", () => {
    const items = own("conditions");
    expect(items.map(({ system }) => system.condition).sort()).toEqual(ruleset.conditions.map(({ id }) => id).sort());
    const isBare = ({ name, system }) =>
      name === system.condition || system.description === `<p>${system.condition}</p>`;
    expect(items.filter(isBare)).toEqual([]);
  });

  test("has a journal, with a link to each condition and none to a file", () => {
    const texts = documentsOf("rules").map(({ pages }) => pages.map(({ text }) => text.content).join());
    const text = texts.find((each) => each.includes(`ruleset=${ruleset.id}]]`));
    for (const { id } of ruleset.conditions) expect(text).toContain(`[[/condition ${id} ruleset=${ruleset.id}]]`);
    expect(text).not.toMatch(/href="(?!https?:)/);
  });

  test("has characters and monsters whose stored state reads back whole", () => {
    expect([own("characters").length, own("monsters").length]).not.toContain(0);
    for (const { system } of [...own("characters"), ...own("monsters")]) {
      const state = readState(ruleset, system);
      expect(damagedEntries(system)).toEqual([]);
      expect(state.traits).toEqual(system.traits);
      expect(ruleset.features?.map(({ id }) => id) ?? []).toEqual(expect.arrayContaining(system.features));
      const { conditions } = inspect(state);
      expect(Object.keys(conditions)).toEqual(expect.arrayContaining(state.entries.map(({ condition }) => condition)));
    }
  });

  test.for(samples.find((each) => each.ruleset === ruleset.id)?.items ?? [])("accepts all of $name", (item) => {
    const { inflicts = [], mode, kind, traits, tags } = item;
    const state = create(ruleset.id);
    expect(() => apply(state, { type: "batch", commands: inflicts })).not.toThrow();
    const saves = inflicts.flatMap((each) => (each.type === "add" && saveFor(state, each)) || []);
    for (const request of [...saves, ...(traits?.length ? [{ traits, tags }] : [])])
      expect(check(state, request).total).toBeTypeOf("number");
    if (mode) expect(ruleset.attack.modes.map(({ id }) => id)).toContain(mode);
    if (kind) expect(ruleset.damageKinds).toContain(kind);
  });
});

describe.each(["", "-cn"])("the sample fights in scenes%s", (suffix) => {
  test("are one for each ruleset, between that ruleset's characters and monsters", () => {
    const actors = [...documentsOf(`characters${suffix}`), ...documentsOf(`monsters${suffix}`)];
    const fights = documentsOf(`scenes${suffix}`).map(({ flags, tokens }) => {
      const fighters = tokens.map(({ actorId }) => actors.find(({ _id }) => _id === actorId));
      return [flags.ordeal.sampleFight, new Set(fighters.map(({ type, system }) => `${system.ruleset} ${type}`))];
    });
    const expected = Object.keys(rulesets).map((id) => [id, new Set([`${id} character`, `${id} npc`])]);
    expect(Object.fromEntries(fights)).toEqual(Object.fromEntries(expected));
  });

  test("have no two tokens on one cell, or with one Initiative", () => {
    const cellsOf = ({ x, y, width }) =>
      Array.from({ length: width ** 2 }, (_, n) => `${x / 100 + (n % width)},${y / 100 + Math.floor(n / width)}`);
    for (const { tokens } of documentsOf(`scenes${suffix}`)) {
      const taken = tokens.flatMap((token) => [...cellsOf(token), token.flags.ordeal.initiative]);
      expect(taken).toEqual([...new Set(taken)]);
    }
  });
});

test.for([
  ["rules", "Points (Infinite Horror)", "649b0c471fdda734"],
  ["conditions", "Crystallization", "e07ddade2bd7cb46"],
  ["characters", "Lin Qiao", "9de52800a7a778c4"],
  ["monsters", "Tunnel Matron", "f48b3e2c1b0160ef"],
  ["equipment", "Fire Axe", "5643b7114fa86d8c"],
  ["macros", "Pass an hour", "5614759d21e65ae5"],
])("the pack %s keeps the released id of %s", ([pack, name, id]) => {
  expect(documentsOf(pack).find(({ _id }) => _id === id)?.name).toBe(name);
});

describe.each(manifest.packs.filter(({ name }) => !name.endsWith("-cn")))("the pack $name in Chinese", ({ name }) => {
  const sourcesOf = async (pack) => JSON.parse(JSON.stringify((await import(`../packs/${pack}.ts`)).default));
  const isChinese = (text) => /\p{Script=Han}/u.test(text);

  /** Each value that is no list and no object, by its path. */
  function leavesOf(value, at = "") {
    if (typeof value !== "object" || value === null) return [[at, value]];
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${at}.${key}`));
  }

  test("is marked as model-translated, and open to the same users", () => {
    const [english, chinese] = [name, `${name}-cn`].map((each) => manifest.packs.find((pack) => pack.name === each));
    expect(chinese.label).toContain("模型翻译");
    expect([chinese.type, chinese.ownership]).toEqual([english.type, english.ownership]);
  });

  test("names each document and folder in Chinese, under an id of its own", async () => {
    const english = await sourcesOf(name);
    const chinese = await sourcesOf(`${name}-cn`);
    expect(chinese).toHaveLength(english.length);
    expect(chinese.filter((document) => !isChinese(document.name))).toEqual([]);
    expect(chinese.filter(({ _id }) => english.some((other) => other._id === _id))).toEqual([]);
  });

  // The journals come from two manuals, which test/chinese.test.ts compares.
  if (name === "rules") return;

  test("differs only in its ids and its words, and leaves no English", async () => {
    const english = new Map(leavesOf(await sourcesOf(name)));
    const chinese = leavesOf(await sourcesOf(`${name}-cn`));
    expect(chinese.map(([at]) => at)).toEqual([...english.keys()]);
    const untranslated = chinese.filter(([at, value]) => !/\.(_id|_key|folder|actorId)$/.test(at) && !isChinese(value));
    expect(untranslated.filter(([at, value]) => value !== english.get(at))).toEqual([]);
    // Ids and formulas start with no capital letter. `type` is Foundry's, and `command` is a macro's script.
    const isProse = ([at, value]) => /^(<p>)?[A-Z][a-z]/.test(value) && !/\.(type|command)$/.test(at);
    expect(untranslated.filter(isProse)).toEqual([]);
  });
});

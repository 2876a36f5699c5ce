import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { afterAll, describe, expect, it, vi } from "vitest";
import published from "../../docs/homebrew.schema.json";
import { change, enter, everyControl, formOf, SECTIONS } from "../../module/ui/homebrew/form";
import { readFile } from "../../module/ui/homebrew/read-file";
import { definitionSchema } from "../../module/engine";
import * as homebrew from "../../module/formats/homebrew";
import { apply, create, inspect, rulesets } from "../../module/rules";
import { mergeLanguage } from "../../tools/build/languages";

vi.mock("../../module/data/creature", () => ({}));
vi.mock("../../module/data/world-rules", () => ({ contextOf: () => ({ definitions: new Map() }) }));

const words = mergeLanguage("lang/en");
const word = (key) => key.split(".").reduce((node, step) => node?.[step], words);
const format = (key, data) => word(key).replace(/\{(\w+)\}/g, (_, name) => data[name]);
vi.stubGlobal("game", { i18n: { has: (key) => typeof word(key) === "string", localize: word, format } });
afterAll(() => vi.unstubAllGlobals());

const { freeId, parseHomebrew, planImport, problemsOf, renamed, surroundingsOf, writeHomebrew } = homebrew;

const rot = { id: "rot", ruleset: "points", name: "Fäulnis 腐烂", counting: "sum" };
const named = (id, more = {}) => ({ ...rot, id, name: id, ...more });
const implying = (id, other) => named(id, { implies: [{ condition: other }] });
const tiers = [
  { id: "mild", at: 0 },
  { id: "severe", at: 3 },
];
const brief = (problems) => problems.map(({ code, data }) => `${data.entry} ${data.field} ${code}`);

const copies = Object.values(rulesets).flatMap(({ id: ruleset, conditions }) =>
  conditions.map((each) => ({ ...renamed(each, `${each.id}-copy`), ruleset, name: each.id })),
);

describe("checking a definition", () => {
  it("passes a copy of every built-in condition", () => {
    expect(copies.flatMap((copy) => brief(problemsOf(copy, [], rulesets)))).toEqual([]);
  });

  const tick = (more) => ({ ticks: [{ on: "turnEnd", ...more }] });
  const modifier = (more) => ({ tiers, modifiers: [{ on: "roll", ...more }] });

  it.for([
    [{ id: "pain" }, "id homebrewBuiltIn"],
    [{ id: "mould" }, "id homebrewTwice"],
    [{ ruleset: "chess" }, "ruleset homebrewRuleset"],
    [{ icon: "notes.txt" }, "icon homebrewIcon"],
    [{ keys: ["sta", "luck"] }, "keys.1 homebrewUnknown"],
    [{ requires: "gravity" }, "requires homebrewUnknown"],
    [{ cancels: "rot" }, "cancels homebrewItself"],
    [{ cancels: "ghost" }, "cancels homebrewNoCondition"],
    [{ implies: [{ condition: "prone", from: "mild" }] }, "implies.0.from homebrewNoTier"],
    [{ tiers: tiers.toReversed() }, "tiers.1.at homebrewOrder"],
    [{ tiers: [tiers[0], { id: "mild", at: 2 }] }, "tiers.1.id homebrewTwice"],
    [{ saves: [{}] }, "saves.0.name homebrewEmptyRoll"],
    [{ saves: [{ name: "save" }] }, "saves.0.name homebrewUnknown"],
    [{ fields: [{ id: "kind", type: "choice" }] }, "fields.0.choices fieldMissing"],
    [{ fields: [{ id: "size", type: "number", initial: "big" }] }, "fields.0.initial homebrewInitial"],
    [{ fields: [{ id: "next", type: "condition", initial: "ghost" }] }, "fields.0.initial homebrewNoCondition"],
    [{ recovery: [{ on: ["longRest", "clock"] }] }, "recovery.0.every homebrewClock"],
    [tick({ on: "clock" }), "ticks.0.every homebrewClock"],
    [tick({ kind: "psychic" }), "ticks.0.kind homebrewUnknown"],
    [tick({ routine: "explode" }), "ticks.0.routine homebrewUnknown"],
    [tick({ check: { name: "luck" } }), "ticks.0.check.name homebrewUnknown"],
    [tick({ effect: "add" }), "ticks.0.condition fieldMissing"],
    [tick({ effect: "traitDamage", traits: [] }), "ticks.0.traits fieldMissing"],
    [modifier({ on: "stat" }), "modifiers.0.key fieldMissing"],
    [modifier({ on: "stat", key: "str" }), "modifiers.0.key homebrewUnknown"],
    [modifier({ on: "trait", key: "$trait" }), "modifiers.0.key homebrewUnknown"],
    [modifier({ on: "trait", key: "str", op: "fail" }), "modifiers.0.op homebrewRollsOnly"],
    [modifier({ per: "trait" }), "modifiers.0.trait fieldMissing"],
    [modifier({ from: "severe", below: "mild" }), "modifiers.0.below homebrewNever"],
    [modifier({ any: ["my-tag", "has:ghost"] }), "modifiers.0.any.1 homebrewNoCondition"],
    [modifier({ all: ["has:pain=fatal"] }), "modifiers.0.all.0 homebrewNoTier"],
    [modifier({ none: ["is:dragon"] }), "modifiers.0.none.0 homebrewUnknown"],
    [modifier({ none: ["sceen:cold"] }), "modifiers.0.none.0 homebrewUnknown"],
  ])("refuses %j", ([fault, expected]) => {
    const problems = problemsOf({ ...rot, ...fault }, [named("mould")], rulesets);
    expect(brief(problems)).toEqual([`${rot.name} ${expected}`]);
    expect(format(`ORDEAL.Error.${problems[0].code}`, problems[0].data)).toContain(expected.split(" ")[0]);
  });

  it("refuses control characters in a name", () => {
    expect(brief(problemsOf({ ...rot, name: "a\nb" }, [], rulesets))).toEqual(["a\nb name homebrewOneLine"]);
  });

  it("keeps rulesets apart", () => {
    const elsewhere = [named("rot", { ruleset: "wounds" }), named("mould", { ruleset: "wounds" })];
    expect(brief(problemsOf(implying("rot", "mould"), elsewhere, rulesets))).toEqual([
      "rot implies.0.condition homebrewNoCondition",
    ]);
  });

  it("names a loop, and passes two ways to one condition", () => {
    const loop = (first, ...others) => problemsOf(first, others, rulesets).map(({ data }) => data.value);
    expect(loop(implying("a", "a"))).toEqual(["a → a"]);
    expect(loop(implying("a", "b"), implying("b", "c"), implying("c", "a"))).toEqual(["a → b → c → a"]);
    const fork = named("a", { implies: [{ condition: "b" }, { condition: "prone" }] });
    expect(loop(fork, implying("b", "prone"))).toEqual([]);
  });
});

describe("a copy", () => {
  it.for([
    ["Grave Rot!", "grave-rot"],
    ["Fäulnis", "faulnis"],
    ["3rd degree", "rd-degree"],
    ["腐烂", "condition"],
    ["constructor", "constructor-2"],
    ["rot", "rot-3"],
  ])("makes an id from %s", ([name, id]) => expect(freeId(name, ["rot", "rot-2"])).toBe(id));

  it("still speaks of itself", () => {
    const ticks = (id) => [{ on: "turnEnd", effect: "add", condition: id, none: [`has:${id}=severe`, "has:rotten"] }];
    expect(renamed({ ...rot, ticks: ticks("rot") }, "mould")).toEqual({ ...rot, id: "mould", ticks: ticks("mould") });
  });

  it("of any built-in condition can be gained and ticked", () => {
    for (const copy of copies) {
      const options = { definitions: [copy], settings: copy.requires ? { [copy.requires]: true } : {} };
      let { state } = apply(create(copy.ruleset), { type: "add", condition: copy.id }, options);
      expect(inspect(state, options).conditions).toHaveProperty([copy.id]);
      for (const type of ["turnStart", "turnEnd", "roundEnd"]) ({ state } = apply(state, { type }, options));
      apply(state, { type: "time", seconds: 200_000 }, options);
    }
  });
});

describe("a file", () => {
  const clean = writeHomebrew([rot]);
  const read = (...parts) => readFile(new Blob(parts));
  const withFields = (more) => JSON.stringify({ ...JSON.parse(clean), ...more });

  it("has the published schema", () => {
    expect(published).toEqual(toJsonSchema(homebrew.homebrewFileSchema, { typeMode: "input", errorMode: "ignore" }));
  });

  it("is valid as the manual shows it", async () => {
    const { conditions } = await read(readFileSync("docs/homebrew.md", "utf8").split(/```(?:json)?/)[1]);
    expect(planImport([], conditions, rulesets)).toMatchObject({ steps: [{ status: "new" }], problems: [] });
  });

  it("carries every built-in condition", async () => {
    expect(await read(writeHomebrew(copies))).toEqual({ conditions: copies, problems: [] });
  });

  it("reads the same with a byte-order mark and Windows line ends", async () => {
    expect(await read("\uFEFF", clean.replaceAll("\n", "\r\n"))).toEqual({ conditions: [rot], problems: [] });
  });

  it.for([
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le"), "homebrewEncoding"],
    ["UTF-16 without a mark", Buffer.from(writeHomebrew([named("rot")]), "utf16le"), "homebrewEncoding"],
    ["Latin-1", Buffer.from(clean.replace(" 腐烂", ""), "latin1"), "homebrewEncoding"],
    ["cut short", clean.slice(0, -9), "homebrewSyntax"],
    ["empty", "", "homebrewSyntax"],
    ["null", "null", "homebrewFormat"],
    ["an item's export", '{"name": "Rot", "type": "condition"}', "homebrewFormat"],
    ["newer", withFields({ version: 2 }), "homebrewVersion"],
    ["without its list", withFields({ conditions: undefined }), "fieldMissing"],
    ["too long a list", writeHomebrew(Array(501).fill(rot)), "fieldTooLong"],
    ["too large", clean.padEnd(2_000_001), "homebrewSize"],
    ["too deep", "[".repeat(100_000) + "]".repeat(100_000), "homebrewDepth"],
  ])("is refused when it is %s", async ([, content, code]) => {
    await expect(read(content)).rejects.toMatchObject({ code });
    expect(word(`ORDEAL.Error.${code}`)).toBeTypeOf("string");
  });

  it("names the entry and the field of each fault", async () => {
    const entries = [
      named("a", { cap: 0 }),
      { ...rot, name: " " },
      named("c", { ticks: [{ on: "turnEnd", by: 1 }] }),
      7,
    ];
    expect(brief((await read(writeHomebrew(entries))).problems)).toEqual([
      "a cap fieldTooSmall",
      "rot name fieldMissing",
      "c ticks.0.by fieldUnknown",
      "#4 conditions.3 fieldInvalid",
    ]);
  });
});

describe("an import", () => {
  it("tells new, changed and unchanged apart", () => {
    const world = [named("a"), named("b", { cap: 3 }), named("kept")];
    const file = [named("a"), named("b", { pips: true }), implying("c", "kept"), named("a", { ruleset: "wounds" })];
    const { steps, problems } = planImport(world, file, rulesets);
    expect(steps.map(({ status, fields }) => [status, ...fields])).toEqual([
      ["unchanged"],
      ["changed", "pips", "cap"],
      ["new"],
      ["new"],
    ]);
    expect(problems).toEqual([]);
  });

  it("refuses an id that the file holds twice", () => {
    expect(brief(planImport([named("a")], [named("a"), named("a", { cap: 2 })], rulesets).problems)).toEqual([
      "a id homebrewTwice",
    ]);
  });

  it("looks for loops in the world as it would become", () => {
    const world = [implying("a", "b"), named("b")];
    expect(brief(planImport(world, [implying("b", "a")], rulesets).problems)).toEqual([
      "b implies.0.condition homebrewLoop",
    ]);
    expect(planImport(world, [implying("b", "a"), named("a")], rulesets).problems).toEqual([]);
  });
});

describe("the editor's form", () => {
  const controlsOf = (draft, ruleset = draft.ruleset) =>
    everyControl(formOf(surroundingsOf(rulesets[ruleset], draft, []), Object.values(SECTIONS).flat()));

  /** An empty list, and a switch that is off, say the same as nothing. */
  const tidy = (data) =>
    JSON.parse(JSON.stringify(data, (key, value) => (value === false || value?.length === 0 ? undefined : value)));

  it.for(Object.keys(rulesets))("carries each condition of %s from its controls into an empty draft", (ruleset) => {
    for (const copy of copies.filter((each) => each.ruleset === ruleset)) {
      const draft = {};
      for (const control of controlsOf(copy)) {
        const { type, path, rows, chips, value, groups, isOpen } = control;
        const inputs = chips?.map((chip) => chip.value) ?? (value === undefined ? [] : [value]);
        if (rows) change(draft, path, () => rows.map(() => ({})));
        for (const input of inputs) enter(draft, control, input);
        if (type === "chips" && !isOpen)
          expect(groups.flatMap(({ options }) => options.map(({ value }) => value))).toEqual(
            expect.arrayContaining(inputs),
          );
      }
      expect(tidy(parseHomebrew(draft).homebrew)).toEqual(tidy(copy));
    }
  });

  it("has a labelled control for every field of the schema, and a word for every choice", () => {
    const paths = [];
    const sample = ({ wrapped, item, entries, options, type }, path) => {
      if (wrapped) return sample(wrapped, path);
      if (item) return [sample(item, item.entries ? [...path, 0] : path)];
      if (entries) return Object.fromEntries(Object.entries(entries).map(([k, s]) => [k, sample(s, [...path, k])]));
      paths.push(path.join("-"));
      return type === "picklist" ? options[0] : type === "string" ? "x" : 1;
    };
    const controls = controlsOf(sample(definitionSchema, []), "points");
    expect(
      controls
        .filter(({ rows, children }) => !rows && !children)
        .map(({ key }) => key)
        .sort(),
    ).toEqual(paths.sort());
    expect(controls.filter(({ label }) => !label).map(({ key }) => key)).toEqual([]);

    const fixed = controls.filter(({ key }) =>
      /(?:^|-)(?:counting|special|until|on|op|per|round|effect|removes)$|^fields-0-type/.test(key),
    );
    const choices = fixed.flatMap(({ groups }) => groups[0].options);
    expect(choices.filter(({ value, label }) => value === label)).toEqual([]);
  });

  it("drops what is emptied, and keeps the rest", () => {
    const draft = { ...rot, duration: { rounds: 2 }, ticks: [{ on: "turnEnd", value: 3 }] };
    const set = (key, input) =>
      enter(
        draft,
        controlsOf(draft).find((control) => control.key === key),
        input,
      );
    set("duration-rounds", "");
    set("ticks-0-value", "0");
    set("ticks-0-label", "My own words.");
    expect(draft).toEqual({ ...rot, ticks: [{ on: "turnEnd", value: 0, label: "My own words." }] });
  });
});

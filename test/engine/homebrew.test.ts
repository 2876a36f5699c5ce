import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { afterAll, describe, expect, it, vi } from "vitest";
import published from "../../docs/homebrew.schema.json";
import { enteredValue, everySlot, setValue, slotsOf } from "../../module/ui/forms/draft";
import { definitionControls, SECTIONS } from "../../module/ui/homebrew/controls";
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
    [{ ticks: [{ on: "turnEnd" }, { on: "turnEnd", id: "0" }] }, "ticks.1.id homebrewTwice"],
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
    ["constructor", "constructor-2"],
    ["rot", "rot-3"],
  ])("makes an id from %s", ([name, id]) => expect(freeId(name, ["rot", "rot-2"])).toBe(id));

  it("gives names that have no Latin spelling an id each, the same in every world", () => {
    const names = ["腐烂", "霉变", "A型中毒", "A型流感", "Гниль", "Чума", "☠", "🔥", "a".repeat(60), "a".repeat(61)];
    const ids = names.map((name) => freeId(name, []));
    expect(new Set(ids).size).toBe(names.length);
    expect(ids.flatMap((id) => parseHomebrew(named(id)).problems)).toEqual([]);
    expect(freeId("霉变", [freeId("腐烂", []), "condition"])).toBe(ids[1]);
  });

  it("makes a tier's own words its name", () => {
    const typed = [{ id: "severe" }, { id: "Last Stage" }, { id: "晚期" }, { name: "Last stage" }, {}];
    expect(homebrew.withTierIds(typed)).toEqual([
      { id: "severe" },
      { id: "last-stage", name: "Last Stage" },
      { id: expect.stringMatching(/^tier-\w+$/), name: "晚期" },
      { id: "last-stage-2", name: "Last stage" },
      {},
    ]);
  });

  it("takes along all the homebrew that it names, and no other", () => {
    const first = named("a", { implies: [{ condition: "b" }, { condition: "prone" }], cancels: "c" });
    const needed = [
      named("b", { ticks: [{ on: "turnEnd", effect: "add", condition: "d", none: ["has:e=severe", "has:a"] }] }),
      named("c", { grants: [{ immunities: ["f"] }] }),
      named("d"),
      named("e", { tiers }),
      named("f"),
    ];
    const world = [named("b", { ruleset: "wounds" }), implying("unrelated", "a"), first, ...needed];
    const file = homebrew.withDependencies(first, world);
    expect(file).toEqual([first, ...needed]);
    expect(planImport([], file, rulesets).problems).toEqual([]);
  });

  it("is followed to a new id by definitions and by stored commands", () => {
    const naming = (id) => named("a", { cancels: id, grants: [{ immunities: [id], any: [`resisting:${id}`, "rot"] }] });
    expect(homebrew.redirected(naming("rot"), "rot", "decay")).toEqual(naming("decay"));
    const stored = (id) => ({
      inflicts: [{ type: "add", condition: id, boundTo: id, source: "rot" }],
      immunities: [id, "poison"],
      resistances: [{ id, value: 2 }],
    });
    expect(homebrew.redirectedData(stored("rot"), "rot", "decay")).toEqual(stored("decay"));
  });

  it("is followed into an item's actions and their formulas, but not into its words", () => {
    const stored = (id) => ({
      description: "@target.points.rot",
      actions: [
        {
          does: [
            { type: "add", condition: id, amount: `@target.points.${id}-min(1, @user.threshold.${id})` },
            { type: "cure", conditions: [id], if: "@target.points.rot-gut > @target.points.rotten" },
          ],
        },
      ],
    });
    expect(homebrew.redirectedData(stored("rot"), "rot", "decay")).toEqual(stored("decay"));
  });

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

  it("keeps apart two conditions that an earlier release gave the id `condition`", () => {
    const world = [named("condition", { name: "腐烂" })];
    const file = [named("condition", { name: "霉变" }), implying("spores", "condition")];
    const { steps, problems } = planImport(world, file, rulesets);
    const [mould, spores] = steps.map((step) => step.homebrew);
    expect([problems, steps.map(({ status }) => status)]).toEqual([[], ["new", "new"]]);
    expect(spores.implies).toEqual([{ condition: mould.id }]);
    const again = planImport([...world, mould, spores], file, rulesets);
    expect(again.steps.map(({ status }) => status)).toEqual(["unchanged", "unchanged"]);
  });

  it("says when it replaces a condition of another name", () => {
    expect(planImport([rot], [named("rot")], rulesets).steps).toMatchObject([{ replaces: rot.name }]);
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
  function slotsFor(draft, ruleset = draft.ruleset) {
    const controls = definitionControls(surroundingsOf(rulesets[ruleset], draft, []), Object.values(SECTIONS).flat());
    return everySlot(slotsOf(controls, draft)).map((slot) => ({ ...slot, key: slot.path.join("-") }));
  }

  /** What a user types or picks to give a control its value. A text field shows a choice by its words. */
  function inputsFor({ type, choices }, value) {
    if (type === "tags") return value;
    if (type === "boolean") return [value];
    return [(type === "text" && choices?.find(({ id }) => id === value)?.label) || String(value)];
  }

  /** An empty list, and a switch that is off, say the same as nothing. */
  const tidy = (data) =>
    JSON.parse(JSON.stringify(data, (key, value) => (value === false || value?.length === 0 ? undefined : value)));

  it.for(Object.keys(rulesets))("carries each condition of %s from its controls into an empty draft", (ruleset) => {
    for (const copy of copies.filter((each) => each.ruleset === ruleset)) {
      const draft = {};
      for (const { control, path, value, row, children } of slotsFor(copy)) {
        if (row)
          setValue(
            draft,
            path,
            (value ?? []).map(() => ({})),
          );
        if (row || children || value === undefined) continue;
        const inputs = inputsFor(control, value);
        const start = control.type === "tags" ? [] : value;
        setValue(
          draft,
          path,
          inputs.reduce((current, input) => enteredValue(control, current, input), start),
        );
        if (control.type === "tags" && !control.takesOwnWords) {
          expect(control.choices.map(({ id }) => id)).toEqual(expect.arrayContaining(inputs));
        }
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
    const controls = slotsFor(sample(definitionSchema, []), "points");
    expect(
      controls
        .filter(({ row, children }) => !row && !children)
        .map(({ key }) => key)
        .sort(),
    ).toEqual(paths.sort());
    expect(controls.filter(({ control, path }) => control.label === path.at(-1)).map(({ key }) => key)).toEqual([]);

    const fixed = controls.filter(({ key }) =>
      /(?:^|-)(?:counting|special|until|on|op|per|round|effect|removes)$|^fields-0-type/.test(key),
    );
    const choices = fixed.flatMap(({ control }) => control.choices);
    expect(choices.filter(({ id, label }) => id === label)).toEqual([]);
  });

  it("drops what is emptied, and keeps the rest", () => {
    const draft = { ...rot, duration: { rounds: 2 }, ticks: [{ on: "turnEnd", value: 3 }] };
    function set(key, input) {
      const { control, path, value } = slotsFor(draft).find((slot) => slot.key === key);
      setValue(draft, path, enteredValue(control, value, input));
    }
    set("duration-rounds", "");
    set("ticks-0-value", "0");
    set("ticks-0-label", "My own words.");
    expect(draft).toEqual({ ...rot, ticks: [{ on: "turnEnd", value: 0, label: "My own words." }] });
  });
});

import { describe, expect, it } from "vitest";
import { definitionSchema, parse, proceduresOf } from "../../module/engine";
import { check, create, inspect, odds, rulesets } from "../../module/rules";
import { mergeLanguage } from "../../tools/build/languages";

const words = mergeLanguage("lang/en").ORDEAL;
const at = (root, path) => path.split(".").reduce((node, key) => node?.[key], root);

function termsOf(ruleset) {
  const procedures = proceduresOf(ruleset);
  const clauses = (kind) => ruleset.conditions.flatMap((condition) => condition[kind] ?? []);
  const fields = [...clauses("fields"), ...[...procedures.values()].flatMap((procedure) => procedure.fields ?? [])];
  const ids = (list = []) => list.map(({ id }) => id);
  const kinds = {
    condition: ids(ruleset.conditions).flatMap((id) => [`${id}.name`, `${id}.text`]),
    setting: (ruleset.settings ?? []).flatMap(({ id, choices = [] }) => [
      `${id}.name`,
      `${id}.hint`,
      ...choices.map((choice) => `${id}.choices.${choice}`),
    ]),
    trait: ids(ruleset.traits),
    stat: [...Object.keys(inspect(create(ruleset.id)).stats), ...Object.values(ruleset.optionalStats ?? {}).flat()],
    damageType: ruleset.damageTypes ?? [],
    damageQuality: ruleset.damageQualities ?? [],
    check: ids(ruleset.checks),
    tag: ids(ruleset.tags),
    track: ids(ruleset.tracks),
    damage: ruleset.damageKinds,
    tier: ids(clauses("tiers")),
    group: [
      ...[...ruleset.conditions, ...ruleset.traits, ...ruleset.checks].map(({ group }) => group),
      ...Object.keys(ruleset.statGroups),
    ],
    action: [
      ...[...clauses("ticks"), ...clauses("recovery")].map((clause) => clause.label ?? clause.routine),
      ...procedures.keys(),
    ],
    cost: clauses("recovery").map(({ cost }) => cost),
    block: clauses("blocks").map(({ action }) => action),
    reminder: clauses("reminders").map(({ text }) => text),
    field: ids(fields),
    choice: fields.filter(({ type }) => type === "choice").flatMap(({ choices }) => choices),
    category: ruleset.categories ?? [],
    route: ruleset.routes ?? [],
    feature: ids(ruleset.features),
    situation: ruleset.situations ?? [],
    mode: [...ids(ruleset.attack.modes), ...(ruleset.time.modes ?? [])],
  };
  return [
    "name",
    "blurb",
    ...Object.entries(kinds).flatMap(([kind, list]) => list.filter(Boolean).map((id) => `${kind}.${id}`)),
  ];
}

describe.each(Object.values(rulesets))("the $id ruleset", (ruleset) => {
  const ids = ruleset.conditions.map(({ id }) => id);

  it("writes its conditions in the schema that homebrew uses", () => {
    for (const condition of ruleset.conditions) expect(parse(definitionSchema, condition)).toEqual(condition);
  });

  it("has dead, and an id and an icon of its own for each condition", () => {
    const icons = ruleset.conditions.map(({ icon }) => icon);
    expect(ids).toContain("dead");
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    expect(icons.filter((icon, index) => !icon || icons.indexOf(icon) !== index)).toEqual([]);
  });

  it("has a word for each of its ids", () => {
    const isWorded = (path) => typeof (at(words[ruleset.id], path) ?? at(words.Common, path)) === "string";
    expect([...new Set(termsOf(ruleset))].filter((path) => !isWorded(path))).toEqual([]);
  });

  it("works out the stats that its sheet and tracks name", () => {
    const named = [
      ...Object.values(ruleset.statGroups).flat(),
      ...ruleset.tracks.flatMap(({ value, max, parts = [] }) => [value, max, ...parts]),
    ];
    expect(Object.keys(inspect(create(ruleset.id)).stats)).toEqual(expect.arrayContaining(named));
  });

  it("gives each check, initiative among them, odds that add up to 1", () => {
    const state = create(ruleset.id);
    expect(check(state, { name: "initiative" }).autoFail).toBe(false);
    for (const { id } of ruleset.checks.filter(({ passive }) => !passive)) {
      expect(odds(state, { name: id }).distribution.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 6);
    }
  });
});

it("gives each setting an id that no other ruleset uses", () => {
  const ids = Object.values(rulesets).flatMap(({ settings = [] }) => settings.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
});

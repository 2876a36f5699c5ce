import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../module/rules";

const { apply, check, create, inspect, judge, LIMITS, odds, OrdealError, rulesets } = rules;

function refusalOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof OrdealError) return error;
    throw error;
  }
  return undefined;
}

const junk = fc.oneof(
  fc.constantFrom(undefined, null, NaN, Infinity, -1, 1.5, 1e300, "", "constructor", "__proto__", true, 1n, Symbol()),
  fc.constantFrom([], {}, [null], [[]], Object.create(null), () => 1),
  fc.anything({ maxDepth: 2, maxKeys: 2 }),
);

/** The path to every value inside a value, at any depth. */
function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

function replaced(value, [key, ...rest]: string[], replacement: unknown) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = rest.length === 0 ? replacement : replaced(value[key], rest, replacement);
  return copy;
}

describe.each(Object.values(rulesets))("in $id", (ruleset) => {
  const [trait] = ruleset.traits;
  const simple = ruleset.conditions.filter(
    ({ requires, fields = [], special }) => !requires && !special && !fields.some(({ required }) => required),
  );

  /** Good arguments for each function. */
  function goodCalls() {
    const add = { type: "add", condition: simple[0].id, amount: 2, source: "Trap", duration: { rounds: 2 } };
    const commands = [add, { ...add, type: "expose" }, { type: "damage", amount: 9 }];
    const { state } = apply(create(ruleset.id), { type: "batch", commands });
    const request = { traits: [trait.id], tags: ["attack"], tn: 2, extra: [{ id: "situation", value: 1 }] };
    const options = {
      settings: Object.fromEntries((ruleset.settings ?? []).slice(-2).map(({ id, initial }) => [id, initial])),
      modifiers: [{ on: "trait", key: trait.id, value: 1, op: "add", label: "Charm" }],
      definitions: [{ id: "rot", name: "Rot", counting: "sum", icon: "skull" }],
      situation: ["dark"],
      present: ["someone"],
    };
    const first = apply(state, { type: "damage", amount: 1 }, options);
    const second = apply(first.state, add, options);
    const resolve = { type: "resolve", prompt: state.prompts[0]?.id ?? "none", result: 1 };
    const action = {
      cost: [{ item: "charges", amount: "1 + @boost" }],
      roll: { mode: ruleset.attack.modes[0].id, bonus: 1, pierce: { armor: 1 } },
      does: [
        { type: "damage", amount: "@margin + @item.damage" },
        { ...add, amount: "@damage / 2 + 1", save: { traits: [trait.id], penalty: 1 } },
        { type: "bonus", key: "system.rolls.all", value: 1, to: "user", duration: { rounds: 1 } },
      ],
    };
    const target = { state, result: 3, saved: { 1: 1 }, typed: { amounts: { 0: 2 } } };
    const extras = { item: { name: "Wand", damage: 2, charges: 3 }, boost: 1 };
    return [
      ["create", ruleset.id, { [trait.id]: 3 }, options],
      ["apply", state, add, options],
      ["apply", state, { type: "batch", commands: [resolve, { type: "turnStart" }, { type: "turnEnd" }] }, options],
      ["undo", second.state, first.change, [second.change], options],
      ["replace", second.state, first.change, add, [second.change], options],
      ["inspect", state, options],
      ["check", state, request, options],
      ["odds", state, request, options],
      ["judge", state, request, { result: 1, faces: [1] }, options],
      ["saveFor", state, add, options],
      ["brief", state, options],
      ["perform", action, { state, options }, [target], extras],
      ["rollFor", action, { state, options }, target, extras],
    ];
  }

  it("meets junk in any part of any argument with an OrdealError or a result", () => {
    for (const [name, ...good] of goodCalls()) {
      expect(refusalOf(() => rules[name](...good))).toBeUndefined();
      const property = fc.property(fc.constantFrom(...pathsIn(good)), junk, (path, value) => {
        const refusal = refusalOf(() => rules[name](...replaced(good, path, value)));
        expect(refusal?.message ?? "").not.toMatch(
          /^The {2}|\{(?:field|limit|instead|expected)\}|not (?:NaN|null|undefined|Object)\b/,
        );
      });
      fc.assert(property, { seed: 9, numRuns: 150 });
    }
  });

  it("refuses a trait under its floor, and still opens a state that holds one", () => {
    for (const { id, floor = -LIMITS.amount } of ruleset.traits) {
      expect(create(ruleset.id, { [id]: floor }).traits[id]).toBe(floor);
      expect(refusalOf(() => create(ruleset.id, { [id]: floor - 1 }))?.code).toBe("fieldTooSmall");
    }
    const state = create(ruleset.id);
    const stored = { ...state, traits: { ...state.traits, [trait.id]: -3 } };
    expect(refusalOf(() => inspect(stored))).toBeUndefined();
  });

  it("refuses a number setting that is out of range or no whole number", () => {
    for (const { id, range } of (ruleset.settings ?? []).filter((setting) => setting.range)) {
      const codeFor = (value) => refusalOf(() => inspect(create(ruleset.id), { settings: { [id]: value } }))?.code;
      expect([range.min, range.max].map(codeFor)).toEqual([undefined, undefined]);
      expect([range.min - 1, range.max + 1, range.min + 0.5, NaN].map(codeFor)).toEqual([
        "fieldTooSmall",
        "fieldTooLarge",
        "fieldFractional",
        "fieldInvalid",
      ]);
    }
  });

  it("leaves a state that can be stored, and prompts that can be rolled, after amounts at the limit", () => {
    const amount = LIMITS.amount;
    const harms = ruleset.damageKinds.map((kind) => ({ type: "damage", amount, kind }));
    const gains = simple.flatMap(({ id }) => ["add", "expose"].map((type) => ({ type, condition: id, amount })));
    const later = [{ type: "turnStart" }, { type: "turnEnd" }, { type: "rest", length: "long" }];
    for (const first of [...harms, ...gains]) {
      let state = create(ruleset.id);
      for (const command of [first, first, ...later]) {
        ({ state } = apply(state, command));
        expect(refusalOf(() => inspect(state))?.message, JSON.stringify(first)).toBeUndefined();
        const [prompt] = state.prompts;
        if (prompt?.check) expect(refusalOf(() => check(state, prompt.check))).toBeUndefined();
      }
    }
  });

  it("limits an entry's data, whether it comes at once or edit by edit", () => {
    const condition = simple[0].id;
    const chunk = (start: number, length: number) =>
      Object.fromEntries(Array.from({ length }, (_, index) => [`key${start + index}`, "x".repeat(200)]));
    const blank = create(ruleset.id);
    for (const type of ["add", "expose"]) {
      expect(refusalOf(() => apply(blank, { type, condition, data: chunk(0, 60) }))?.code).toBe("fieldTooLong");
    }
    const { state } = apply(blank, { type: "add", condition, data: chunk(0, 30) });
    expect(refusalOf(() => apply(state, { type: "edit", condition, data: chunk(30, 30) }))?.code).toBe("fieldTooLong");
  });
});

describe("a refusal's words", () => {
  const state = create("points");
  const run = (command) => () => apply(state, command);
  const pain = { type: "add", condition: "pain" };

  it.each([
    [run({ ...pain, amount: NaN }), "The amount must be a number."],
    [run({ ...pain, amount: 20_000 }), "The amount must be at most 10,000, not 20,000."],
    [run({ ...pain, source: "x".repeat(201) }), "The source is too long: the limit is 200 characters."],
    [run({ type: "time", seconds: 2 * LIMITS.seconds }), "The span of time must be at most 100 years, not 200 years."],
    [run({ type: "rest", length: "nap" }), 'The length of the rest must be "short" or "long", not "nap".'],
    [run({ ...pain, duration: { rounds: 0 } }), "The number of rounds (in duration) must be at least 1, not 0."],
    [() => inspect(null), "The state must be an object."],
    [() => judge(state, { traits: ["str"] }, { faces: 1.5 }), "The list of faces must be a list, not 1.5."],
  ])("case %# reads plainly", (work, message) => {
    expect(refusalOf(work)?.message).toBe(message);
  });
});

describe("the odds of a large pool", () => {
  const poolOf = (ruleset: string, dice: number, tags: string[] = []) => {
    const trait = rulesets[ruleset].traits[0].id;
    const extra = [
      { id: "situation", value: dice / 2 },
      { id: "weapon", value: dice / 2 - 1 },
    ];
    return odds(create(ruleset, { [trait]: 1 }), { traits: [trait], tags, extra });
  };

  it("have the mean that the dice give", () => {
    // A d10 hits on three faces, and is thrown again on one of them, or on all three.
    expect(poolOf("points", 9000).mean).toBeCloseTo((9000 * 0.3) / 0.9, 5);
    expect(poolOf("points", 7000, ["8-again"]).mean).toBeCloseTo((7000 * 0.3) / 0.7, 5);
    // The wild die is worth a third of a success, as each other die is.
    expect(poolOf("severity", 9000).mean).toBeCloseTo(3000, 5);
  });

  it.each(["points", "severity"])("are refused past the limit in %s", (ruleset) => {
    expect(refusalOf(() => poolOf(ruleset, 20_000))?.message).toBe("The odds are worked out for at most 10,000 dice.");
  });
});

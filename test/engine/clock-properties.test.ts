import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../../module/engine";
import { apply, create, rulesets } from "../../module/rules";

const HOUR = 3600;
const DAY = 24 * HOUR;

/** Clocks that feed one another, which no built-in condition does. */
const HOMEBREW = [
  { id: "glimmer", counting: "sum", cap: 9, recovery: [{ on: ["roundEnd"], removes: "one" }] },
  { id: "spores", counting: "state", ticks: [{ on: "clock", every: 5 * HOUR, effect: "add", condition: "glimmer" }] },
  {
    id: "wasting",
    counting: "separate",
    ticks: [{ on: "clock", every: 7 * HOUR }],
    implies: [{ condition: "spores" }],
  },
  { id: "ague", counting: "sum", recovery: [{ on: ["clock"], every: 1000, check: { name: "initiative" } }] },
  { id: "bruise", counting: "sum", recovery: [{ on: ["clock"], every: 90.5, removes: "one" }] },
];

/** The conditions that time does most to. They are drawn as often as all the others together. */
const TIMELY = new Set([
  ...["freeze", "frozen", "burn", "suffocating", "hunger-and-thirst", "sleep-deprivation", "addiction", "asleep"],
  ...["petrified", "sick", "cold", "frenzied", "shaken", "exhausted", "blinded", "dying", "marker-blinded"],
  ...HOMEBREW.map(({ id }) => id),
]);

const lengths = fc.constantFrom(1, 2.5, 6, 15, 60, 899.9, HOUR, 8 * HOUR, 13 * HOUR, DAY, 3 * DAY);

function setups(ruleset) {
  const ids = [...ruleset.conditions, ...HOMEBREW].map(({ id }) => id).filter((id) => id !== "dead");
  const condition = fc.oneof(fc.constantFrom(...ids), fc.constantFrom(...ids.filter((id) => TIMELY.has(id))));
  const duration = fc.oneof(fc.constant(undefined), fc.record({ seconds: lengths }), fc.constant({ until: "turnEnd" }));
  const add = fc
    .record({
      condition,
      amount: fc.integer({ min: 1, max: 4 }),
      duration,
      source: fc.constantFrom(undefined, "spell"),
      fades: fc.constantFrom(undefined, undefined, 2),
    })
    .map((fields) => ({ type: "add", ...fields, data: fields.condition === "sick" ? { hits: 2 } : undefined }));
  const damage = fc.record({
    type: fc.constant("damage"),
    amount: fc.integer({ min: 1, max: 3 }),
    kind: fc.constantFrom(...ruleset.damageKinds),
  });
  const other = fc.constantFrom(
    { type: "beginRest", length: "short" },
    { type: "beginRest", length: "long" },
    { type: "roundEnd" },
    { type: "time", seconds: 4.5 },
  );
  return fc.array(fc.oneof({ weight: 4, arbitrary: add }, damage, { weight: 2, arbitrary: other }), { maxLength: 7 });
}

const worlds = fc.record({
  definitions: fc.constant(HOMEBREW),
  settings: fc.record({ needs: fc.boolean(), markersNeeds: fc.boolean(), markers: fc.constant(true) }),
  situation: fc.subarray(["cold", "journey"]),
});

/** Spans in whole milliseconds, from a fraction of a second to days. */
const pieces = fc.array(
  fc.oneof(
    lengths.map((seconds) => Math.round(seconds * 1000)),
    fc.integer({ min: 1, max: 9000 }),
    fc.integer({ min: 1, max: DAY * 1000 }),
  ),
  { minLength: 2, maxLength: 6 },
);

/** A few rounds in small pieces, as a calendar runs them. After a long span, all that fades is gone either way. */
const moments = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 2, maxLength: 8 });

function run(state, commands, options) {
  return commands.reduce((current, command) => apply(current, command, options).state, state);
}

function passing(...milliseconds) {
  return milliseconds.map((each) => ({ type: "time", seconds: each / 1000 }));
}

/** A new entry's id comes from its command, so entries are named by their places and prompts not at all. */
function withoutIds(state) {
  const prompts = state.prompts.map(({ id: _, ...prompt }) => prompt);
  const json = JSON.stringify({ ...state, prompts });
  return JSON.parse(state.entries.reduce((text, { id }, place) => text.replaceAll(`"${id}"`, `"${place}"`), json));
}

function expectAlike(id, setup, options, milliseconds) {
  const start = run(create(id), setup, options);
  const whole = run(start, passing(milliseconds.reduce((sum, each) => sum + each)), options);
  expect(withoutIds(run(start, passing(...milliseconds), options))).toEqual(withoutIds(whole));
}

describe.each(Object.values(rulesets).map((ruleset) => [ruleset.id, ruleset]))("in %s", (id, ruleset) => {
  it("any split of a span ends alike", () => {
    const property = fc.property(setups(ruleset), worlds, pieces, (setup, options, milliseconds) =>
      expectAlike(id, setup, options, milliseconds),
    );
    fc.assert(property, { seed: 9, numRuns: 50 });
  });

  it("any split of a few rounds ends alike, while points fade", () => {
    const fading = { type: "add", condition: "glimmer", amount: 9 };
    const property = fc.property(setups(ruleset), worlds, moments, (setup, options, milliseconds) =>
      expectAlike(id, [fading, ...setup], options, milliseconds),
    );
    fc.assert(property, { seed: 9, numRuns: 20 });
  });
});

it.each([
  ["points", ["addiction", "freeze", "asleep"]],
  ["markers", ["sick", "cold", "frenzied"]],
  ["wounds", ["dying", "blinded"]],
])("a century in %s with %j ends alike, whole or in parts", (id, conditions) => {
  const setup = conditions.map((condition) => ({ type: "add", condition }));
  const first = [0.5, 41 * DAY, 3650 * DAY].map((seconds) => seconds * 1000);
  const last = first.reduce((left, each) => left - each, LIMITS.seconds * 1000);
  expectAlike(id, setup, { settings: { needs: true, markersNeeds: true } }, [...first, last]);
});

it("finishes a century of homebrew that changes the creature every few hours", () => {
  const start = run(create("points"), [{ type: "add", condition: "spores" }], { definitions: HOMEBREW });
  const { entries } = run(start, passing(LIMITS.seconds * 1000), { definitions: HOMEBREW });
  expect(entries[0]).toMatchObject({ condition: "spores", age: LIMITS.seconds });
});

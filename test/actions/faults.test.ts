/** An action with a fault is refused, and the error says where the fault is. */
import { describe, expect, it } from "vitest";
import { create, perform, rollFor } from "../../module/rules";
import { add, attack, foe, hero, refusal, use } from "./cast";

const item = { name: "Hook" };
const step = (fields) => ({ does: [fields] });
const hurt = (fields) => step({ type: "damage", amount: 1, ...fields });
const bonus = (key) => step({ type: "bonus", key, value: 1 });

/** `rollFor` reads the whole action as an item's sheet does when it saves, and runs no step. */
const faultIn = (action, user = hero()) => refusal(() => rollFor(action, user, undefined, { item }));

describe("reading an action", () => {
  it.for([
    ["fixed", "actionRollAndFixed", { roll: { mode: "weaponry" }, fixed: 2 }],
    ["aura", "actionZoneAndAura", { area: { radius: 2 }, zone: {}, aura: {} }],
    ["area", "actionNeedsArea", { zone: {} }],
    ["cost.0", "actionCostSource", { cost: [{ track: "willpower", item: "charges" }] }],
    ["roll", "emptyCheck", { roll: {} }],
    ["resist", "emptyCheck", { resist: {} }],
    ["resist", "unknownCheck", { resist: { name: "luck" } }],
    ["resist", "unknownTrait", { resist: { traits: ["luck"] } }],
    ["does.0", "unknownCommand", step({ type: "explode" })],
    ["does.0", "unknownCheck", step(add("pain", 1, { save: { name: "luck" } }))],
    ["does.0", "unknownTrait", hurt({ trait: "luck" })],
    ["does.0", "unknownCondition", step({ type: "cure", conditions: ["gout"] })],
    ["does.0", "actionEffectKey", bonus("speed")],
    ["does.0", "actionEffectKey", bonus("system.traits.luck")],
    ["does.0", "actionEffectKey", bonus("system.stats.luck")],
    ["does.0", "actionNoSaveToShare", { does: [add("pain", 1, { sharesSave: true }), add("stun", 1)] }],
    ["does.1", "actionNoSaveToShare", { does: [add("pain", 1, { to: "user" }), add("stun", 1, { sharesSave: true })] }],
    ["does.1", "actionNoSaveToShare", { does: [add("pain", 1), add("stun", 1, { sharesSave: true, to: "user" })] }],
    ["does.1", "actionNoSaveToShare", { does: [{ type: "text", text: "Ow" }, add("stun", 1, { sharesSave: true })] }],
  ])("refuses its %s as %s", ([field, reasonCode, action]) => {
    expect(faultIn(action)).toMatchObject({ code: "actionInvalid", data: { item: "Hook", field, reasonCode } });
  });

  it.for([
    ["mode", { roll: { mode: "odd" } }],
    ["kind", hurt({ kind: "odd" })],
    ["kind", hurt({ portion: { amount: 1, kind: "odd" } })],
    ["types", hurt({ types: ["odd"] })],
    ["qualities", hurt({ qualities: ["odd"] })],
    ["categories", step(add("pain", 1, { categories: ["odd"] }))],
    ["route", step(add("pain", 1, { route: "odd" }))],
  ])("refuses an unknown choice of %s", ([field, action]) => {
    expect(JSON.parse(faultIn(action).data.reasonData)).toMatchObject({ field, value: "odd" });
  });

  it("lists the choices that there are", () => {
    expect(faultIn(hurt({ kind: "odd" })).message).toMatch(/must be \w+, \w+ or \w+, not odd\.$/);
  });

  it("needs a value or a change for a track", () => {
    expect(faultIn(step({ type: "track", track: "willpower" })).message).toMatch(/The value must be given\.$/);
  });

  it.for([null, 3, "damage"])("refuses %s as a step", (notStep) => {
    expect(faultIn(step(notStep))).toMatchObject({ code: "actionInvalid", data: { field: "does.0" } });
  });

  it("checks the fields and the formulas of a ruleset's own command", () => {
    const endure = (fields) => step({ type: "endure", condition: "pain", ...fields });
    expect(faultIn(endure({ amount: "@margin", if: "@damage", to: "user" }))).toBeUndefined();
    expect(faultIn(endure({ amount: "@luck" })).data).toMatchObject({ field: "does.0.amount", name: "@luck" });
    expect(faultIn(endure({ if: "@luck" })).data).toMatchObject({ field: "does.0.if", name: "@luck" });
    expect(faultIn(endure({ amuont: 1 })).message).toMatch(/There is no field "amuont"\.$/);
  });

  it("lets a bonus aim at any trait where a GM can make traits", () => {
    expect(faultIn(bonus("system.traits.juggling"), { state: create("severity") })).toBeUndefined();
  });

  it("takes a field that is undefined as left out", () => {
    expect(faultIn(hurt({ kind: undefined, trait: undefined }))).toBeUndefined();
    expect(faultIn(step(add("pain", 1, { categories: undefined })))).toBeUndefined();
  });

  it("names the item and the action, each once", () => {
    const labels = ["Twist", "Hook", ""].map((name) => faultIn({ name, roll: {} }).data.item);
    expect(labels).toEqual(["Hook: Twist", "Hook", "Hook"]);
    expect(faultIn({ name: "Twist", odd: 1 }).data.item).toBe("Hook: Twist");
  });

  it("words a fault by the innermost field", () => {
    expect(faultIn({ area: {} }).data).toMatchObject({ field: "area.radius", reason: "The radius must be given." });
  });
});

describe("using an action", () => {
  const BAD = "1 / @boost";
  const rolling = (fields) => ({ roll: { mode: "weaponry", ...fields } });

  it.for([
    ["cost.0.amount", { cost: [{ track: "willpower", amount: BAD }] }],
    ["boost.max", { boost: { max: BAD } }],
    ["fixed", { fixed: BAD }],
    ["roll.bonus", rolling({ bonus: BAD })],
    ["roll.cap", rolling({ cap: BAD })],
    ["roll.tn", rolling({ tn: BAD })],
    ["roll.pierce.speed", rolling({ pierce: { speed: BAD } })],
    ["roll.pierce.armor", rolling({ pierce: { armor: BAD } })],
    ["roll.pierce.magic", rolling({ pierce: { magic: BAD } })],
    ["resist.tn", { resist: { name: "will", tn: BAD } }],
    ["resist.penalty", { resist: { name: "will", penalty: BAD } }],
    ["area.radius", { area: { radius: BAD }, aura: {} }],
    ["aura.duration.seconds", { area: { radius: 1 }, aura: { duration: { seconds: BAD } } }],
    ["zone.duration.rounds", { area: { radius: 1 }, zone: { duration: { rounds: BAD } } }],
    ["does.0.if", hurt({ if: BAD })],
    ["does.0.portion.amount", hurt({ portion: { amount: BAD, kind: "aggravated" } })],
    ["does.0.tn", step(add("pain", 1, { tn: BAD }))],
    ["does.0.fades", step(add("pain", 1, { fades: BAD }))],
    ["does.0.duration.rounds", step(add("pain", 1, { duration: { rounds: BAD } }))],
    ["does.0.save.lostSuccesses", step(add("pain", 1, { save: { lostSuccesses: BAD } }))],
    ["does.0.value", step({ type: "bonus", key: "system.rolls.attack", value: BAD })],
    ["does.0.by", step({ type: "track", track: "willpower", by: BAD })],
  ])("names %s when it divides by zero", ([field, action]) => {
    const error = refusal(() => use(action, { result: 1 }, { item }));
    expect(error).toMatchObject({ code: "formulaDividesByZero", data: { item: "Hook", field } });
  });

  it("names the step whose command is refused", () => {
    const error = refusal(() => use(step({ type: "track", track: "luck", value: 1 }), {}, { item }));
    expect(error).toMatchObject({ code: "actionInvalid", data: { item: "Hook", field: "does.0" } });
  });

  it("refuses the same target twice", () => {
    expect(refusal(() => perform(attack("weaponry"), hero(), [foe(), foe()])).code).toBe("actionTargetTwice");
  });

  it("refuses a target of another ruleset", () => {
    const error = refusal(() => use(hurt(), {}, { item, target: { state: create("wounds") } }));
    expect(error.message).toBe("Hook belongs to the points ruleset, and its target to wounds.");
  });
});

describe("a written number", () => {
  it.for(["6 / 0", "min(1, 6 / 0)", "1 + 6 / 0", "6 / 0 + 1"])("is refused on saving if it is %s", (amount) => {
    expect(faultIn(hurt({ amount }))).toMatchObject({ code: "formulaDividesByZero", data: { field: "does.0.amount" } });
  });

  it("may be divided by a name, which is not known yet", () => {
    expect(faultIn(hurt({ amount: "6 / @margin + 2 * 0" }))).toBeUndefined();
  });

  it("is at most 10,000, unless it is a span of seconds", () => {
    expect(faultIn(hurt({ amount: 10_001 })).code).toBe("formulaTooLarge");
    expect(faultIn(step(add("pain", 1, { duration: { seconds: 86_400 } })))).toBeUndefined();
  });
});

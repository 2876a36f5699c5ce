/** The facts on which a clause can depend, as the table in docs/homebrew.md gives them. */
import { describe, expect, it } from "vitest";
import { play } from "../rulesets/play";
import { creature } from "../rulesets/points/creature";
import { bearerOf, notesOf } from "./bearer";

/** Whether a modifier with this scope reaches a roll. */
function holds(scope, { details, request, options, features = [], conditions = {} } = {}) {
  const fields = [
    { id: "depth", type: "number", initial: 1 },
    { id: "fire", type: "text" },
  ];
  const definitions = [
    { id: "rot", counting: "sum", fields, modifiers: [{ on: "roll", value: -1, ...scope }] },
    { id: "count", counting: "sum" },
    { id: "wound", counting: "separate" },
    { id: "stage", counting: "separate", tiers: [{ id: "late", at: 3 }] },
  ];
  const bearer = creature({}, { definitions, ...options }, { features }).add("rot", 1, details);
  for (const [condition, amount] of Object.entries(conditions)) bearer.add(condition, amount);
  return bearer.check({ traits: ["int"], ...request }).modifiers.some(({ source }) => source === "rot");
}

const heldAgainst = (own, opponent, options) => ({
  details: { against: own },
  request: { against: opponent },
  options,
});

describe("a fact", () => {
  it.for([
    ["attack", { request: { tags: ["attack"] } }, {}],
    ["resisting:poison", { request: { resisting: ["poison"] } }, { request: { resisting: ["disease"] } }],
    ["has:pain", { conditions: { pain: 1 } }, {}],
    ["has:pain=severe", { conditions: { pain: 8 } }, { conditions: { pain: 7 } }],
    ["has:wound=severe", { conditions: { wound: 1 } }, {}],
    ["has:stage=late", { conditions: { stage: 3 } }, { conditions: { stage: 2 } }],
    ["can:act", { conditions: { held: 1 } }, { conditions: { dazed: 1 } }],
    ["can:walk", {}, { conditions: { held: 1 } }],
    ["is:undead", { features: ["undead"] }, { features: ["construct"] }],
    ["is:construct", { conditions: { petrified: 1 } }, {}],
    ["entry:fire", { details: { data: { fire: "natural" } } }, {}],
    ["entry:fire=magical", { details: { data: { fire: "magical" } } }, { details: { data: { fire: "natural" } } }],
    ["category:magic", { details: { categories: ["magic"] } }, { details: { categories: ["poison"] } }],
    ["rival", heldAgainst("king", "king"), heldAgainst("king", "page")],
    ["opposed", heldAgainst(undefined, "page"), heldAgainst("king", "page")],
    ["others", heldAgainst("king", "page"), heldAgainst("king", "king")],
    ["scene:cold", { options: { situation: ["cold"] } }, {}],
    ["setting:needs", { options: { settings: { needs: true } } }, {}],
  ])("%s holds only when the manual says", ([fact, when, otherwise]) => {
    expect([when, otherwise].map((setting) => holds({ all: [fact] }, setting))).toEqual([true, false]);
  });

  it.for([
    ["others", heldAgainst("king", undefined)],
    ["others", heldAgainst(undefined, "page")],
    ["others", heldAgainst("king", "page", { present: ["page"] })],
    ["has:count=severe", { conditions: { count: 1 } }],
    ["has:stage=severe", { conditions: { stage: 1 } }],
  ])("%s does not hold for %j", ([fact, setting]) => {
    expect(holds({ all: [fact] }, setting)).toBe(false);
  });

  it("about a field reads its first value in an entry that is older than the field", () => {
    const fields = ["width", "depth"].map((id, initial) => ({ id, type: "number", initial }));
    const definitions = [{ id: "rot", counting: "sum", fields, blocks: [{ action: "move", all: ["entry:depth=1"] }] }];
    const bearer = creature({}, { definitions }, { entries: [{ id: "a", condition: "rot", value: 1 }] });
    expect(bearer.brief().blocks).toEqual([{ action: "move", conditions: ["rot"] }]);
  });

  it("about an entry counts only the points of the entries that fit", () => {
    const modifiers = [{ on: "roll", value: -1, per: "point", all: ["category:magic", "int"] }];
    const bearer = bearerOf({ id: "rot", modifiers })
      .add("rot", 2)
      .add("rot", 1, { categories: ["magic"] });
    expect(bearer.check({ traits: ["int"] }).total).toBe(3);
  });

  it("about an entry leaves endured points out", () => {
    const modifiers = [{ on: "roll", value: -1, per: "point", all: ["category:magic"] }];
    const definitions = [{ id: "rot", counting: "doses", keys: ["sta", "res"], modifiers }];
    const bearer = creature({ sta: 6 }, { definitions })
      .add("rot", 6)
      .add("rot", 3, { categories: ["magic"] });
    expect(bearer.do({ type: "endure", condition: "rot", amount: 2 }).check({ traits: ["int"] }).total).toBe(3);
  });
});

describe("a lost action", () => {
  it("that depends on what the creature can do does not decide what it can do", () => {
    const [action] = creature()
      .add("dazed")
      .brief()
      .blocks.map((block) => block.action);
    const bearer = bearerOf({ id: "rot", blocks: [{ action, all: ["can:act"] }] }).add("rot");
    expect(bearer.brief().blocks).toEqual([{ action, conditions: ["rot"] }]);
  });

  it("is put down to the state that brought it, but not to points", () => {
    const causeOf = (who) => notesOf(who.do({ type: "parry" }))[0].condition;
    const fighter = () => creature({ weaponry: 2 });
    expect(causeOf(fighter().add("asleep"))).toBe("asleep");
    expect(causeOf(fighter().add("entangle", 8))).toBe("held");
    expect(causeOf(fighter().add("helpless").add("asleep"))).toBe("helpless");
  });
});

describe("an immunity that a condition grants", () => {
  const warded = () => {
    return bearerOf({
      id: "ward",
      tiers: [{ id: "strong", at: 2 }],
      grants: [{ immunities: ["pain"], from: "strong" }],
    });
  };

  it("holds only from its tier", () => {
    expect([1, 2].map((value) => warded().add("ward", value).add("pain").has("pain"))).toEqual([true, false]);
  });

  it("works in a ruleset without features", () => {
    const definitions = [
      { id: "ward", counting: "state", grants: [{ immunities: ["burning"], features: ["undead"] }] },
    ];
    expect(play("wounds", {}, { definitions }).add("ward").add("burning").has("burning")).toBe(false);
  });
});

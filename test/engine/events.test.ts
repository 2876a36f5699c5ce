/** What a command reports, and to whom. */
import { describe, expect, it } from "vitest";
import { play } from "../rulesets/play";
import { creature, damage, time } from "../rulesets/points/creature";
import { asPlayer, bearerOf, entriesOf, eventsOf, FORTITUDE, notesOf, SECRET, STACKING, valuesOf } from "./bearer";

const audiences = (events) => events.map(({ only }) => only);

describe("a command reports", () => {
  it("a tier that moves although the points do not, and the trait that moved it", () => {
    const bearer = creature().add("charm", 7).do({ type: "damage", trait: "pre", amount: 1 });
    expect(eventsOf(bearer, "condition")).toContainEqual({
      type: "condition",
      condition: "charm",
      from: 7,
      to: 7,
      fromTier: "mild",
      toTier: "severe",
    });
    expect(eventsOf(bearer, "trait")).toEqual([{ type: "trait", trait: "pre", from: 4, to: 3 }]);
  });

  it("nothing if nothing happened", () => {
    expect(creature().add("pain", 2).do("turnStart").last.events).toEqual([]);
  });

  it("a reminder once, when its condition or its tier is gained", () => {
    const bearer = bearerOf({
      id: "rot",
      tiers: [{ id: "severe", at: 3 }],
      reminders: [
        { on: "gain", text: "It itches" },
        { on: "gain", text: "It reeks", from: "severe" },
        { on: "turn", text: "Scratch" },
      ],
    });
    const remindersAfterGain = () => eventsOf(bearer.add("rot"), "reminder").map(({ text }) => text);
    expect([1, 2, 3, 4].map(remindersAfterGain)).toEqual([["It itches"], [], ["It reeks"], []]);
  });

  it("only the prompts that it brought", () => {
    const bearer = creature().do({ type: "expose", condition: "pain" }, { type: "expose", condition: "stun" });
    expect(bearer.last.prompts.map(({ condition }) => condition)).toEqual(["stun"]);
    expect(bearer.state.prompts.map(({ secret }) => secret)).toEqual([undefined, undefined]);
  });

  it("the alike damage of a long span as one sum", () => {
    const ticks = [
      { on: "clock", every: 60, kind: "lethal", value: 2 },
      { on: "clock", every: 90, kind: "bashing" },
    ];
    const bearer = bearerOf({ id: "rot", ticks }).add("rot");
    bearer.do({ type: "bolster", track: "temporaryHealth", amount: 1 }, time(180));
    expect(eventsOf(bearer, "damage")).toEqual([
      { type: "damage", amount: 6, taken: 5, kind: "lethal", condition: "rot" },
      { type: "damage", amount: 2, taken: 2, kind: "bashing", condition: "rot" },
    ]);
    expect(bearer.notes()).not.toContain("stillHarming");
  });

  it("damage under no condition's name once that condition's tick is over", () => {
    const bearer = creature().add("bleed", 1, SECRET);
    bearer.do({ type: "batch", commands: [{ type: "turnEnd" }, damage(2)] });
    expect(eventsOf(bearer, "damage").map(({ condition, only }) => [condition, only])).toEqual([
      ["bleed", "gm"],
      [undefined, undefined],
    ]);
  });
});

describe("the audience of an event", () => {
  it("is everyone for an open condition, although the creature has a secret", () => {
    const bearer = creature().add("stun", 1, SECRET).add("elation", 1).add("dejection", 3);
    expect(audiences(bearer.last.events)).toEqual([undefined, undefined, undefined]);
  });

  it("is the GM when a secret condition comes or goes", () => {
    const bearer = creature().add("pain", 2, SECRET);
    expect(bearer.last.events).toMatchObject([{ condition: "pain", to: 2, only: "gm" }]);
    expect(bearer.do({ type: "remove", condition: "pain" }).last.events).toMatchObject([{ to: 0, only: "gm" }]);
  });

  it("is split where open points join secret ones", () => {
    const bearer = creature()
      .add("pain", 2, { ...SECRET, ...STACKING })
      .add("pain", 1, STACKING);
    expect(bearer.last.events).toMatchObject([
      { from: 2, to: 3, only: "gm" },
      { from: 0, to: 1, only: "players" },
    ]);
  });

  it("is the GM for a note or a reminder that names a secret", () => {
    const cancelled = creature().add("elation", 1, SECRET).add("dejection", 3);
    expect(notesOf(cancelled)).toMatchObject([{ key: "cancelled", only: "gm" }]);

    const bound = creature().add("prone", 1, SECRET).add("pain", 2, { boundTo: "prone" });
    expect(notesOf(bound.do({ type: "remove", condition: "pain" }))).toMatchObject([{ key: "heldOn", only: "gm" }]);

    const reminded = (details) =>
      bearerOf({ id: "rot", reminders: [{ on: "gain", text: "Ow" }] }).add("rot", 1, details);
    expect([SECRET, {}].flatMap((details) => audiences(eventsOf(reminded(details), "reminder")))).toEqual([
      "gm",
      undefined,
    ]);
  });

  it("is the GM when a secret gain is refused", () => {
    const immune = (type, details) =>
      creature({}, {}, { immunities: ["pain"] }).do({ type, condition: "pain", ...details });
    for (const type of ["add", "expose"]) {
      expect(notesOf(immune(type, SECRET))).toMatchObject([{ key: "immune", condition: "pain", only: "gm" }]);
      expect(audiences(notesOf(immune(type, {})))).toEqual([undefined]);
    }
  });

  it("is the GM for the slot that a secret wound fills", () => {
    const wounded = play("wounds").add("wounded", 1, SECRET);
    expect(new Set(audiences(eventsOf(wounded, "track")))).toEqual(new Set(["gm"]));
    expect(new Set(audiences(eventsOf(play("wounds").add("wounded", 1), "track")))).toEqual(new Set([undefined]));
  });

  it("is everyone for Health, whatever secret took it", () => {
    const bleeding = creature().add("bleed", 2, SECRET).do("turnEnd");
    expect(eventsOf(bleeding, "track")).toEqual([{ type: "track", track: "health", from: 9, to: 7 }]);
  });
});

describe("what a secret brings", () => {
  it("is secret: the points that it adds, and the rolls that it calls for", () => {
    const ticks = [
      { on: "turnEnd", effect: "add", condition: "pain" },
      { on: "turnEnd", check: FORTITUDE },
    ];
    const ticked = (details) => bearerOf({ id: "rot", ticks }).add("rot", 1, details).do("turnEnd");
    const secrecy = (who) => [...entriesOf(who, "pain"), ...who.state.prompts].map(({ secret }) => secret);
    expect(secrecy(ticked(SECRET))).toEqual([true, true]);
    expect(secrecy(ticked({}))).toEqual([undefined, undefined]);
  });

  it("is told apart from what an open entry of the same condition brings", () => {
    const bearer = bearerOf({
      id: "rot",
      counting: "separate",
      ticks: [{ on: "turnEnd", effect: "add", condition: "pain" }],
    });
    bearer.add("rot", 1, SECRET).add("rot", 1).do("turnEnd");
    expect(entriesOf(bearer, "pain").map(({ secret }) => secret)).toEqual([true, undefined]);
  });
});

describe("a player's command", () => {
  const mixed = () => creature({ sta: 6 }).add("pain", 2).add("pain", 5, SECRET).add("stun", 3);

  it("changes the open entries in their places, and leaves the secret ones", () => {
    const bearer = asPlayer(
      mixed(),
      { type: "increase", condition: "pain" },
      { type: "step", condition: "dazzle", by: 4 },
    );
    expect(bearer.state.entries.map(({ value }) => value)).toEqual([3, 5, 3, 4]);
    expect(valuesOf(asPlayer(bearer, { type: "remove", condition: "pain" }), "pain")).toEqual([5]);
  });

  it("cannot reach a secret through a ruleset's own command", () => {
    const bearer = creature({ sta: 6 }).add("pain", 5, SECRET);
    expect(asPlayer(bearer, { type: "endure", condition: "pain", amount: 2 }).value("pain")).toBe(5);
    expect(asPlayer(mixed(), { type: "endure", condition: "stun", amount: 2 }).value("stun")).toBe(1);
  });

  it("cannot answer a secret's roll, by its id or by the whole of it", () => {
    const bearer = creature().do(
      { type: "expose", condition: "stun" },
      { type: "expose", condition: "pain", ...SECRET },
    );
    const [open, secret] = bearer.state.prompts;
    for (const prompt of [secret, secret.id]) {
      expect(asPlayer(bearer, { type: "resolve", prompt, result: 0 }).notes()).toEqual(["lapsed"]);
    }
    asPlayer(bearer, { type: "resolve", prompt: open, result: 0 });
    expect([bearer.has("stun"), bearer.state.prompts]).toEqual([true, [secret]]);
  });

  it("meets the secret penalties when it answers an open roll", () => {
    const bearer = bearerOf({ id: "rot", modifiers: [{ on: "roll", op: "fail" }] }).add("rot", 1, SECRET);
    bearer.do({ type: "expose", condition: "stun" });
    asPlayer(bearer, { type: "resolve", prompt: bearer.state.prompts[0], faces: [8, 8, 8, 8] });
    expect(bearer.has("stun")).toBe(true);
  });

  it("still meets a secret's rules when it deals damage", () => {
    for (const command of [damage(1), { type: "track", track: "health", by: -1 }]) {
      expect(asPlayer(creature().add("asleep", 1, SECRET), command).has("asleep")).toBe(false);
    }
  });

  it("heals no secret wound", () => {
    const wounded = play("wounds").add("wounded", 3, SECRET).add("wounded", 2);
    expect(valuesOf(asPlayer(wounded, { type: "heal", amount: 1 }), "wounded")).toEqual([3, 1]);
  });
});

describe("a player's open roll", () => {
  it("can be dismissed, although the creature has a secret", () => {
    const bearer = creature().add("pain", 1, SECRET).do({ type: "expose", condition: "stun" });
    expect(asPlayer(bearer, { type: "dismiss", prompt: bearer.state.prompts[0] }).state.prompts).toEqual([]);
  });
});

describe("a save against more of a secret condition", () => {
  it("is the GM's to roll", () => {
    const bearer = creature().add("pain", 1, SECRET).do({ type: "expose", condition: "pain" });
    expect(bearer.state.prompts).toMatchObject([SECRET]);
  });
});

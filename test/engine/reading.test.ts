/** What a player may read of a creature, matter by matter. It is judged by the creature as it is now. */
import { describe, expect, it } from "vitest";
import { checkFor, eventsFor, inspectionFor, linesFor, mayRead, promptsFor, stateFor } from "../../module/engine";
import { viewOf } from "../actions/cast";
import { play } from "../rulesets/play";
import { creature } from "../rulesets/points/creature";
import { bearerOf, SECRET } from "./bearer";

const GM = { id: "gm", isGM: true, permission: "observer" };
const OWNER = { id: "owner", isGM: false, permission: "observer" };
const STRANGER = { id: "stranger", isGM: false, permission: "limited" };

/** Stun is open, pain is hidden, and 2 of 5 dazzle are open. */
const patient = () => creature().add("stun", 1).add("pain", 3, SECRET).add("dazzle", 2).add("dazzle", 5, SECRET);
const VIEW = viewOf(patient());

describe("an event", () => {
  const condition = (id, to, more = {}) => ({ type: "condition", condition: id, from: 0, to, ...more });
  const note = (fields) => ({ type: "note", key: "cancelled", warning: false, ...fields });
  const relay = (fields) => ({ type: "relay", to: "foe", command: { type: "add", condition: "stun", ...fields } });
  const health = { type: "track", track: "health", from: 9, to: 7 };
  const strength = { type: "trait", trait: "str", from: 4, to: 3 };
  const readers = (event, view = VIEW) =>
    [OWNER, STRANGER].map((reader) => eventsFor(reader, [event], view).length > 0);

  it.for([
    condition("stun", 4),
    condition("dazzle", 2),
    condition("dazzle", 4, { only: "players" }),
    condition("fear", 1),
    note({}),
    note({ condition: "stun", data: { parent: "dazzle" } }),
    { type: "damage", amount: 2, kind: "lethal" },
    relay({}),
    relay({ secret: false }),
  ])("is for all players: %j", (event) => {
    expect(readers(event)).toEqual([true, true]);
  });

  it.for([
    condition("pain", 0),
    condition("dazzle", 3),
    note({ condition: "pain" }),
    note({ condition: "stun", data: { parent: "pain" } }),
    { type: "damage", amount: 2, kind: "lethal", condition: "pain" },
    relay(SECRET),
  ])("is for no player: %j", (event) => {
    expect(readers(event)).toEqual([false, false]);
  });

  it.for([health, strength, { ...health, track: "mana" }])(
    "about a $type is only for those who see the sheet",
    (event) => {
      expect(readers(event)).toEqual([true, false]);
    },
  );

  it("about slots is kept back while a secret wound fills one, unless it was made for players", () => {
    const wounded = play("wounds").add("wounded", 1);
    const slots = wounded.last.events.filter(({ type }) => type === "track");
    const view = viewOf(wounded.add("wounded", 1, SECRET));
    expect(slots).not.toEqual([]);
    expect(eventsFor(OWNER, slots, view)).toEqual([]);
    expect(readers({ ...slots[0], only: "players" }, view)).toEqual([true, false]);
  });

  it("is read by its own marks once the creature is gone", () => {
    const events = [condition("pain", 3), health, condition("pain", 3, { only: "gm" })];
    expect(eventsFor(OWNER, events)).toEqual(events.slice(0, 2));
  });

  it("that stands in for a secret one is not shown to the GM", () => {
    const events = ["gm", "players", undefined].map((only) => condition("pain", 3, { only }));
    expect(eventsFor(GM, events, VIEW)).toEqual([events[0], events[2]]);
  });
});

describe("a prompt", () => {
  const [stun, , openDazzle, secretDazzle] = VIEW.state.entries;
  const open = [{}, { condition: "stun", entry: stun.id }, { condition: "dazzle", entry: openDazzle.id }];
  const hidden = [{ condition: "pain" }, { condition: "dazzle", entry: secretDazzle.id }];

  it("is kept back if it is secret, or if its condition or its entry is", () => {
    expect(promptsFor(OWNER, [...open, ...hidden, SECRET], VIEW)).toEqual(open);
    expect(promptsFor(OWNER, [...hidden, SECRET])).toEqual(hidden);
  });
});

describe("a condition", () => {
  const isRead = (who, condition) => mayRead(OWNER, { about: "condition", condition }, viewOf(who));

  it("is hidden if only a secret implies it, or if all its secret points are endured", () => {
    expect(isRead(creature().add("freeze", 8, SECRET), "frozen")).toBe(false);
    const enduring = creature({ sta: 6 }).add("stun", 1).add("pain", 2, SECRET);
    expect(isRead(enduring.do({ type: "endure", condition: "pain", amount: 2 }), "pain")).toBe(false);
  });
});

describe("a roll", () => {
  it("is read by those to whom it is private, or else by all", () => {
    const rolls = [{}, { privateTo: ["owner"] }, { privateTo: ["stranger"] }, { condition: "pain" }];
    expect(rolls.map((roll) => mayRead(OWNER, { about: "roll", ...roll }, VIEW))).toEqual([true, true, false, false]);
  });

  it("shows of a secret line only its number", () => {
    const line = (source, more = {}) => ({ id: source, origin: "condition", source, op: "add", value: -2, ...more });
    const lines = [line("stun"), line("pain", { origin: "effect" }), line("dazzle"), line("fear", SECRET)];
    const masked = (place) => ({
      id: `secret:${place}`,
      origin: "rule",
      source: "secret",
      op: "add",
      value: -2,
      secret: true,
    });
    expect(linesFor(OWNER, lines, VIEW)).toEqual([lines[0], lines[1], masked(2), masked(3)]);
    expect(linesFor(OWNER, lines)).toEqual([...lines.slice(0, 3), masked(3)]);
  });

  it("does not take an effect for a secret because it has a secret's name", () => {
    const bearer = creature({}, { modifiers: [{ on: "roll", key: "all", value: 1, label: "pain" }] });
    expect(bearer.add("pain", 1, SECRET).check({ traits: ["str"] }).modifiers[0].secret).toBeUndefined();
  });

  it("shows neither the reminders of a secret, nor its lines that are switched off", () => {
    const clauses = { modifiers: [{ on: "roll", value: -1 }], reminders: [{ on: "roll", text: "Ow" }] };
    const bearer = bearerOf({ id: "rot", ...clauses }, { id: "mould", ...clauses })
      .add("rot", 1, SECRET)
      .add("mould");
    const check = bearer.check({ traits: ["str"], off: ["condition:rot", "condition:mould"] });
    expect(checkFor(OWNER, check, viewOf(bearer))).toMatchObject({
      ignored: [{ source: "mould" }],
      reminders: [{ condition: "mould" }],
    });
  });
});

describe("the creature as a whole", () => {
  const entries = [
    { id: "a", condition: "stun", value: 1, boundTo: "pain" },
    { id: "b", condition: "deafened", value: 1, data: { cause: "pain", ear: "left" } },
    { id: "c", condition: "fear", value: 1, boundTo: "stun" },
  ];
  const extra = {
    entries: [...entries, { id: "d", condition: "pain", value: 3, secret: true }],
    counters: { "overflow:pain": 1, "overflow:stun": 1 },
  };
  const view = viewOf(creature({}, {}, extra));
  const shown = [
    { id: "a", condition: "stun", value: 1, data: {} },
    { ...entries[1], data: { ear: "left" } },
    entries[2],
  ];

  it("has no entry or counter that names a hidden condition", () => {
    expect(stateFor(OWNER, view)).toEqual({ ...view.state, entries: shown, counters: { "overflow:stun": 1 } });
    expect(stateFor(GM, view)).toBe(view.state);
  });

  it("is inspected without the secrets, and with their penalties", () => {
    const { conditions, traits, stats } = inspectionFor(OWNER, view);
    expect(Object.values(conditions).flatMap((report) => report.entries)).toEqual(shown);
    expect([traits.str, stats.defense]).toEqual([4, 1]);
  });
});

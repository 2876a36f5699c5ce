/** What a change records, how it is subtracted where it cannot be replayed, and how ids fare in a replay. */
import { describe, expect, it } from "vitest";
import { createContext, isChange, isEmpty, joinChanges, promptsRaisedBy, rewrite } from "../../module/engine";
import { snapshotOf, viewOfSnapshot } from "../../module/engine/commands/history";
import { apply, create, inspect, replace, revise, rulesets, undo } from "../../module/rules";
import { add, refusal, viewOf } from "../actions/cast";
import { creature, damage, time } from "../rulesets/points/creature";
import { bearerOf, FORTITUDE, rollsOwed, STACKING, valuesOf } from "./bearer";

const asFormat1 = ({ counters, entries, prompts }) => ({ counters, entries, prompts });
const remove = (condition, more = {}) => ({ type: "remove", condition, ...more });
const expose = (condition, amount = 1) => ({ type: "expose", condition, amount });

/** Runs commands, each of which may be a function of the state, and gives their changes. */
function changesOf(who, ...commands) {
  return commands.map((command) => who.do(typeof command === "function" ? command(who.state) : command).last.change);
}

/** Undoes the first of the changes, and gives what became of the others. */
function undoFirst(who, [first, ...later]) {
  const revised = revise(who.state, first, later, who.options);
  who.state = revised.state;
  return revised;
}

describe("a change", () => {
  it("holds only the entries and counters that differ", () => {
    const bearer = creature().do(damage(1, "bashing")).add("pain", 2).add("stun", 1).do(remove("pain"));
    expect(asFormat1(bearer.last.change)).toStrictEqual({
      counters: [],
      entries: [{ index: 0, before: expect.objectContaining({ condition: "pain" }) }],
      prompts: [],
    });
    expect(bearer.do(damage(2)).last.change.counters).toEqual([[expect.any(String), 2]]);
  });

  it("holds its command, and of what it read only what is not the default", () => {
    const options = { settings: { threshold: "higher", needs: false }, modifiers: [], situation: [] };
    const { change } = apply(create("points", { str: 3 }), damage(1), options);
    expect(change.runs).toEqual([{ command: damage(1) }]);
    expect(change.inputs).toEqual({ traits: { str: 3 }, settings: { threshold: "higher" } });
  });

  it("names an answered prompt by its id alone", () => {
    const bearer = creature().do(expose("pain"));
    const [prompt] = bearer.state.prompts;
    expect(promptsRaisedBy(bearer.last.change)).toEqual([prompt]);
    expect(bearer.answer(0).last.change.runs[0].command).toEqual({ type: "resolve", prompt: prompt.id, result: 0 });
    expect(promptsRaisedBy(bearer.last.change)).toEqual([]);
  });

  it("is empty only if no counter, entry or prompt differs", () => {
    const batch = (...commands) => creature().do({ type: "batch", commands }).last.change;
    const changes = [batch(), batch(damage(1), add("pain", 1)), batch(add("pain", 1), expose("stun"))];
    expect(changes.map(isEmpty)).toEqual([true, false, false]);
    expect([changes[1], {}].map(isChange)).toEqual([true, false]);
  });

  it("gives ids that are not in use, although its command's id is repeated", () => {
    const bearer = creature().do({ ...add("pain", 1), id: "same" }, { ...expose("stun"), id: "same" });
    bearer.do({ ...add("dazzle", 1), id: "same" });
    expect(new Set([...bearer.state.entries, ...bearer.state.prompts].map(({ id }) => id)).size).toBe(3);
  });
});

describe("subtracting a change", () => {
  function subtractSecond(...commands) {
    const bearer = creature();
    const [, change] = changesOf(bearer, ...commands);
    return bearer.undo(asFormat1(change));
  }
  const timed = add("pain", 2, { duration: { seconds: 60 } });

  it("leaves the points that came later", () => {
    const stack = (amount) => add("pain", amount, STACKING);
    expect(valuesOf(subtractSecond(stack(1), stack(2), stack(4)), "pain")).toEqual([5]);
  });

  it("gives back its seconds, and not those that passed later", () => {
    expect(subtractSecond(timed, time(10), time(20)).state.entries).toMatchObject([{ remaining: 40 }]);
  });

  it("gives no timer back to an entry that has lost it", () => {
    const bearer = subtractSecond(timed, time(10), { type: "edit", condition: "pain", duration: {} });
    expect(bearer.state.entries[0].remaining).toBeUndefined();
  });

  it("restores a detail unless it was edited again", () => {
    const edit = (fields) => ({ type: "edit", condition: "pain", ...fields });
    const bearer = subtractSecond(
      add("pain", 2, { source: "Nail", note: "One" }),
      edit({ source: "Hook", note: "Two" }),
      edit({ note: "Three" }),
    );
    expect(bearer.state.entries).toMatchObject([{ source: "Nail", note: "Three" }]);
  });

  it("puts a removed entry back in its place", () => {
    const three = { type: "batch", commands: [add("pain", 1), add("stun", 1), add("dazzle", 1)] };
    for (const condition of ["pain", "stun"]) {
      const { entries } = subtractSecond(three, remove(condition)).state;
      expect(entries.map((entry) => entry.condition)).toEqual(["pain", "stun", "dazzle"]);
    }
  });

  it("is exact for fractions of a second, and leaves those that came later", () => {
    const counters = (who) => Object.values(who.state.counters);
    const frozen = (...commands) =>
      creature()
        .add("freeze", 3)
        .do(...commands);
    expect(counters(frozen(time(0.1), time(0.7)).undo())).toEqual([0.1]);
    const bearer = frozen(time(0.5));
    const [change] = changesOf(bearer, time(1), time(2));
    expect(counters(bearer.undo(change))).toEqual([2.5]);
  });
});

describe("a replay", () => {
  it("reads the settings, effects and homebrew that each change read", () => {
    const bearer = bearerOf({ id: "rot", keys: ["sta", "res"], cap: 1 });
    Object.assign(bearer.options, {
      settings: { threshold: "higher" },
      modifiers: [{ on: "trait", key: "sta", value: 1 }],
    });
    const [first, second] = changesOf(bearer, add("rot", 1, { source: "Bog" }), add("rot", 20));
    const state = undo(bearer.state, first, [second], { definitions: bearer.options.definitions });
    expect(state.entries).toMatchObject([{ value: 5 }]);
  });

  it("keeps what each change read for the next undo", () => {
    const bearer = creature();
    const changes = changesOf(bearer, add("dazzle", 1), add("stun", 1, STACKING), add("stun", 20, STACKING));
    undoFirst(bearer, undoFirst(bearer, changes).later);
    expect(valuesOf(bearer, "stun")).toEqual([16]);
  });

  it("does not call a change dropped that never had an effect", () => {
    const bearer = creature();
    const changes = changesOf(bearer, add("pain", 1), "turnEnd", "turnEnd");
    expect(undoFirst(bearer, [changes[0], changes[1], asFormat1(changes[2])]).dropped).toEqual([]);
  });

  it("keeps calling a change dropped through a further undo", () => {
    const bearer = creature();
    const { later } = undoFirst(bearer, changesOf(bearer, add("bleed", 1), add("pain", 1), "turnEnd"));
    expect(undoFirst(bearer, later).dropped).toEqual([0]);
  });

  it("makes a change of format 1 again, or drops it if nothing is left to change", () => {
    const bearer = creature();
    const [first, ...later] = changesOf(
      bearer,
      add("pain", 2),
      remove("pain"),
      damage(2),
      add("stun", 1),
      add("dazzle", 1),
    );
    const revised = undoFirst(bearer, [first, ...later.map(asFormat1)]);
    expect(revised.dropped).toEqual([0]);
    expect([bearer.stat("lethal"), bearer.state.entries.map(({ condition }) => condition)]).toEqual([
      2,
      ["stun", "dazzle"],
    ]);
    expect(revised.later.every(isChange)).toBe(true);
  });

  it("keeps the amount of a tick whose homebrew was edited since", () => {
    const rot = (value) => ({ id: "rot", ticks: [{ on: "turnEnd", effect: "add", condition: "pain", value }] });
    const bearer = bearerOf(rot(2)).add("rot");
    const changes = changesOf(bearer, add("stun", 1), "turnEnd");
    bearer.options = bearerOf(rot(5)).options;
    undoFirst(bearer, changes);
    expect(bearer.value("pain")).toBe(2);
  });
});

describe("ids in a replay", () => {
  const removeEntry = (place) => (state) => remove(state.entries[place].condition, { entry: state.entries[place].id });
  const batch = (...commands) => ({ type: "batch", commands });
  const ids = (who) => who.state.entries.map(({ id }) => id);

  it("stay with their entries, alike ones too", () => {
    const bearer = creature();
    const changes = changesOf(bearer, add("dazzle", 1), batch(add("pain", 2), add("pain", 3)));
    const before = ids(bearer).slice(1);
    undoFirst(bearer, changes);
    expect(ids(bearer)).toEqual(before);
  });

  it("do not pass to an entry of another condition or source", () => {
    const bearer = creature();
    const stack = (source) => add("pain", 1, { ...STACKING, source });
    const changes = changesOf(bearer, batch(add("stun", 1), stack("Nail")), stack("Nail"), removeEntry(0));
    undoFirst(bearer, changes);
    expect(valuesOf(bearer, "pain")).toEqual([1]);
  });

  it("are not given to something new while a later command may name them", () => {
    const bearer = creature().add("elation", 2);
    const undone = { ...add("pain", 1), id: "same" };
    const cancelled = { ...add("dejection", 1), id: "same" };
    const [first, second, third] = changesOf(bearer, undone, cancelled, removeEntry(1));
    const { state } = replace(bearer.state, first, { ...add("stun", 1), id: "same" }, [second, third]);
    expect(Object.keys(inspect(state).conditions).toSorted()).toEqual(["elation", "stun"]);
  });

  it("come back with an entry that a second undo brings back", () => {
    const bearer = creature();
    const changes = changesOf(bearer, add("elation", 2), remove("elation"), add("dejection", 1));
    const before = ids(bearer);
    const { state, later } = revise(bearer.state, changes[1], [changes[2]]);
    expect(state.entries).toMatchObject([{ condition: "elation", value: 1 }]);
    expect(undo(state, changes[0], later).entries.map(({ id }) => id)).toEqual(before);
  });

  it("pass from a dropped change to the next entry of its like", () => {
    const bearer = creature().add("elation", 1);
    const stack = add("dejection", 1, STACKING);
    const { dropped } = undoFirst(bearer, changesOf(bearer, remove("elation"), stack, stack, removeEntry(0)));
    expect([bearer.state.entries, dropped]).toEqual([[], []]);
  });

  it("let a later answer use the roll that an undone answer frees", () => {
    const bearer = bearerOf({ id: "rot", ticks: [{ on: "turnEnd", check: FORTITUDE, kind: "lethal" }] }).add("rot");
    bearer.do("turnEnd");
    bearer.state = { ...bearer.state, prompts: [{ ...bearer.state.prompts[0], times: 2 }] };
    const fail = (state) => ({ type: "resolve", prompt: state.prompts[0].id, result: 0 });
    undoFirst(bearer, changesOf(bearer, fail, fail));
    expect([bearer.stat("lethal"), rollsOwed(bearer)]).toEqual([1, 1]);
  });
});

describe("a change that holds a command and its automatic roll", () => {
  function exposedAndSaved(bearer) {
    const before = bearer.state;
    const changes = changesOf(bearer, expose("pain", 5), (state) => ({
      type: "resolve",
      prompt: state.prompts[0],
      result: 2,
    }));
    return joinChanges(before, bearer.state, changes);
  }

  it("is undone and replayed as one", () => {
    const bearer = creature().add("stun", 1);
    const first = bearer.last.change;
    const joined = exposedAndSaved(bearer);
    expect(joined.inputs).toEqual(first.inputs);
    expect(undo(bearer.state, joined).entries).toMatchObject([{ condition: "stun" }]);
    expect(undo(bearer.state, first, [joined]).entries).toMatchObject([{ condition: "pain", value: 3 }]);
  });

  it("keeps the roll when its command is corrected, if the roll still fits", () => {
    const bearer = creature();
    const joined = exposedAndSaved(bearer);
    expect(replace(bearer.state, joined, expose("pain", 7)).state.entries).toMatchObject([{ value: 5 }]);
    expect(replace(bearer.state, joined, expose("stun", 7)).state).toMatchObject({
      entries: [],
      prompts: [{ condition: "stun" }],
    });
  });
});

describe("correcting a change", () => {
  it("does not drop it, although it now does nothing", () => {
    const bearer = creature().add("pain", 2);
    expect(replace(bearer.state, bearer.last.change, add("pain", 2, { saved: 2 })).change.dropped).toBeUndefined();
  });

  it("is refused for a change of format 1", () => {
    const { state, last } = creature().add("pain", 2);
    expect(refusal(() => replace(state, asFormat1(last.change), add("pain", 1))).code).toBe("cannotReplace");
  });

  it("gives the notes and the damage of the new command, for its card", () => {
    const { state, last } = creature().add("pain", 2);
    const edit = { type: "batch", commands: [add("pain", 2, { saved: 2 }), add("stun", 1), damage(1)] };
    const { reported } = rewrite(state, createContext(rulesets.points), [{ change: last.change, edit }]);
    expect(reported).toMatchObject([{ key: "resisted" }, { type: "damage", amount: 1 }]);
  });
});

describe("a snapshot", () => {
  it("gives the creature back as it was, with its traits and effects, after a trip through JSON", () => {
    const modifiers = [{ on: "stat", key: "speed", value: 2 }];
    const view = viewOf(creature({ str: 5 }, { modifiers }).add("stall", 3).do(damage(2)));
    const restored = viewOfSnapshot(JSON.parse(JSON.stringify(snapshotOf(view))), createContext(rulesets.points));
    expect(restored.stats).toMatchObject({ speed: 13, lethal: 2 });
  });
});

describe("the likeness of two entries", () => {
  it("lets a later command find the one of the same source", () => {
    const bearer = creature();
    const stack = (source) => add("pain", 1, { ...STACKING, source });
    const both = { type: "batch", commands: [stack("Nail"), stack("Hook")] };
    const removeHook = (state) => remove("pain", { entry: state.entries[1].id });
    undoFirst(bearer, changesOf(bearer, both, stack("Hook"), stack("Nail"), removeHook));
    expect(bearer.state.entries).toMatchObject([{ source: "Nail" }]);
  });
});

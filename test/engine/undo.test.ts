import { describe, expect, it } from "vitest";
import { apply, create, inspect, OrdealError, replace, revise, undo } from "../../module/rules";

const add = (condition, amount = 1, more = {}) => ({ type: "add", condition, amount, ...more });
const stack = (condition, amount) => add(condition, amount, { stacking: true });
const lethal = (amount) => ({ type: "damage", amount, kind: "lethal" });
const heal = (amount) => ({ type: "heal", amount, kind: "lethal" });
const asFormat1 = ({ counters, entries, prompts }) => ({ counters, entries, prompts });

/** Plays commands, each of which may be a function of the state, and keeps the changes as they would be stored. */
function played(start, commands, options = {}) {
  const changes = [];
  let state = start;
  for (const command of commands) {
    const result = apply(state, typeof command === "function" ? command(state) : command, options);
    changes.push(JSON.parse(JSON.stringify(result.change)));
    state = result.state;
  }
  return { state, changes };
}

function withoutFirst(start, commands, options = {}) {
  const { state, changes } = played(start, commands, options);
  return revise(state, changes[0], changes.slice(1), options);
}

function values(state, options = {}) {
  return Object.fromEntries(Object.entries(inspect(state, options).conditions).map(([id, { value }]) => [id, value]));
}

describe("undoing the first command", () => {
  it("of two hits leaves the second as lethal damage", () => {
    const { state } = withoutFirst(create("points"), [lethal(5), lethal(5)]);
    expect(inspect(state).stats).toMatchObject({ lethal: 5, aggravated: 0 });
  });

  it("gives back the freeze that the burn had cancelled", () => {
    const { state } = withoutFirst(create("points", { str: 4, dex: 4, sta: 4 }), [add("burn", 3), add("freeze", 5)]);
    expect(values(state)).toMatchObject({ freeze: 5 });
  });

  it("gives back the points that were lost to the cap", () => {
    const { state } = withoutFirst(create("points"), [stack("nausea", 6), stack("nausea", 6)]);
    expect(values(state).nausea).toBe(6);
  });

  it("takes back the overflow of a later dose", () => {
    const { state } = withoutFirst(create("points", { sta: 3, res: 3, com: 3 }), [stack("pain", 8), stack("pain", 7)]);
    expect(values(state).pain).toBe(7);
    expect(inspect(state).traits).toMatchObject({ sta: 3, res: 3, com: 3 });
  });

  it("takes back the ticks of a bleed, and names the turn as dropped", () => {
    const { state, dropped } = withoutFirst(create("points"), [add("bleed", 2), { type: "turnEnd" }]);
    expect(state).toEqual(create("points"));
    expect(dropped).toEqual([0]);
  });

  it("lets a command count that did nothing at the time", () => {
    const hurt = apply(create("points"), lethal(3)).state;
    const { state, dropped } = withoutFirst(hurt, [heal(3), heal(2)]);
    expect(inspect(state).stats.lethal).toBe(1);
    expect(dropped).toEqual([]);
  });

  it("drops a command that is now refused, and goes on", () => {
    const commands = [add("prone", 1, { source: "trip" }), { type: "endSource", source: "trip" }, add("pain", 1)];
    const { state, dropped } = withoutFirst(create("points"), commands);
    expect(values(state)).toEqual({ pain: 1 });
    expect(dropped).toEqual([0]);
  });
});

describe("a later command that names", () => {
  const removeFirst = ({ entries: [{ condition, id }] }) => ({ type: "remove", condition, entry: id, amount: 1 });
  const answer = (place, result) => (state) => ({ type: "resolve", prompt: state.prompts.at(place), result });

  it("an entry into which another had merged finds that other", () => {
    const { state } = withoutFirst(create("points"), [stack("pain", 1), stack("pain", 3), removeFirst]);
    expect(values(state)).toEqual({ pain: 2 });
  });

  it("the undone dose leaves another dose alone", () => {
    const { state, dropped } = withoutFirst(create("points"), [add("pain", 1), add("pain", 3), removeFirst]);
    expect(values(state)).toEqual({ pain: 3 });
    expect(dropped).toEqual([1]);
  });

  it("one of a turn's two prompts still answers that one, and the other's answer is dropped", () => {
    const start = create("points", { sta: 6, res: 6, com: 6 });
    const rest = { type: "rest", length: "long" };
    const rested = played(start, [add("pain", 3), add("nausea", 3), rest]).state;
    const place = (condition) => rested.prompts.findIndex((prompt) => prompt.condition === condition);
    const commands = [add("pain", 3), add("nausea", 3), rest];
    expect(values(withoutFirst(start, [...commands, answer(place("nausea"), 2)]).state)).toEqual({ nausea: 1 });
    expect(values(withoutFirst(start, [...commands, answer(place("pain"), 2)]).state)).toEqual({ nausea: 3 });
  });

  it("what was left of a prompt's attempts uses the attempt that is free again", () => {
    const start = played(create("points", { sta: 6 }), [add("nausea", 5), { type: "rest", length: "long" }]).state;
    const { state, dropped } = withoutFirst(start, [answer(0, 1), answer(0, 2)]);
    expect(values(state)).toEqual({ nausea: 3 });
    expect(dropped).toEqual([]);
  });
});

describe("a later change", () => {
  it("keeps the traits and effects that it read", () => {
    const modifiers = [{ on: "trait", key: "sta", value: 4 }];
    const first = apply(create("points"), add("prone"));
    const second = apply({ ...first.state, traits: { ...first.state.traits, sta: 4 } }, lethal(12), { modifiers });
    const now = { ...second.state, traits: { ...second.state.traits, sta: 9 } };
    const state = undo(now, first.change, [second.change]);
    expect(state).toEqual({ ...now, entries: [] });
  });

  it("keeps the immunities that it met", () => {
    const first = apply(create("points"), add("prone"));
    const second = apply({ ...first.state, immunities: ["pain"] }, add("pain", 2));
    const third = apply({ ...second.state, immunities: [] }, add("nausea", 1));
    const state = undo({ ...third.state, immunities: ["nausea"] }, first.change, [second.change, third.change]);
    expect(state.entries).toMatchObject([{ condition: "nausea" }]);
  });

  it("stays when its homebrew has been deleted since", () => {
    const definitions = [{ id: "glow", name: "Glow", counting: "sum" }];
    const { state, changes } = played(create("points"), [add("prone"), add("glow", 2)], { definitions });
    expect(undo(state, changes[0], changes.slice(1)).entries).toEqual(state.entries.slice(1));
  });

  it("of format 1 is made again by its difference, among newer ones", () => {
    const { state, changes } = played(create("points"), [lethal(5), add("pain", 2), lethal(5)]);
    for (const undone of [changes[0], asFormat1(changes[0])]) {
      const without = undo(state, undone, [asFormat1(changes[1]), changes[2]]);
      expect(inspect(without).stats).toMatchObject({ lethal: 5, aggravated: 0 });
      expect(values(without)).toEqual({ pain: 2 });
    }
  });
});

describe("replacing a command", () => {
  it("runs the later ones on its result, and can bring a dropped one back", () => {
    const { state, changes } = played(create("points"), [add("bleed", 2), { type: "turnEnd" }]);
    const none = replace(state, changes[0], add("bleed", 0), changes.slice(1));
    expect(none).toMatchObject({ state: create("points"), dropped: [0] });
    const one = replace(none.state, none.change, add("bleed", 1), none.later);
    expect(inspect(one.state).stats.lethal).toBe(1);
    expect(one.dropped).toEqual([]);
  });

  it("refuses a bad command, and a change of format 1", () => {
    const { state, change } = apply(create("points"), lethal(1));
    expect(() => replace(state, change, add("no-such-thing"))).toThrow(/no-such-thing/);
    expect(() => replace(state, asFormat1(change), lethal(2))).toThrow(OrdealError);
  });
});

it.each([[{}], [null], [{ counters: [], entries: [], prompts: [], runs: 5 }]])("refuses %j as a change", (bad) => {
  const { state, change } = apply(create("points"), lethal(1));
  expect(() => undo(state, bad)).toThrow(OrdealError);
  expect(() => undo(state, change, [bad])).toThrow(OrdealError);
});

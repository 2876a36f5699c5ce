import { describe, expect, it } from "vitest";
import { aurasOf, createContext, resolveAction, resolveRepeat, View, zonesOf } from "../../module/engine";
import { apply, rulesets, undo } from "../../module/rules";
import { add, after, foe, hero, HURT } from "./cast";

const viewOf = ({ state, options }) => View.of(state, createContext(rulesets.points, options));
const places = (who) => zonesOf(viewOf(who)).map(({ x }) => x);

const MIST = { roll: { mode: "spell" }, area: { radius: 3 }, zone: { duration: { rounds: 2 } }, does: [HURT] };

function cast(user, { action = MIST, x = 100, result = 4 } = {}) {
  const centre = { scene: "cellar", x, y: 100, elevation: 0 };
  const use = { action, user: viewOf(user), item: { name: "Sour Mist", id: "mist" }, index: 0, centre };
  return resolveAction(use, [], { result }).user.commands;
}

const withZone = (user, options) => after(user, ...cast(user, options));

describe("a zone", () => {
  it("keeps its place and the first result, after the cap", () => {
    // INT 5 and Occult 4 cap a spell of no power at 9.
    const [zone] = zonesOf(viewOf(withZone(hero(), { result: 12 })));
    expect(zone).toMatchObject({ scene: "cellar", x: 100, radius: 3, successes: 9, onTurnStart: true, onEnter: false });
  });

  it("ends as its user's turn starts, or by the clock", () => {
    const user = withZone(hero());
    const byTurns = [after(user, "turnStart", "turnEnd"), after(user, "turnStart", "turnEnd", "turnStart")];
    const byClock = [11, 12].map((seconds) => after(user, { type: "time", seconds }));
    expect([...byTurns, ...byClock].map(places)).toEqual([[100], [], [100], []]);
  });

  it("outlasts its user's death, and still runs out when that user takes no more turns", () => {
    const dead = after(withZone(hero()), add("dead", 1));
    expect([dead, after(dead, "roundEnd", "roundEnd", "roundEnd")].map(places)).toEqual([[100], []]);
  });

  it("lasts until it is ended if it has no duration, and is not made if its duration comes to nothing", () => {
    const lasting = withZone(hero(), { action: { ...MIST, zone: {} } });
    expect(places(after(lasting, "combatEnd", { type: "time", seconds: 86_400 }))).toEqual([100]);
    expect(cast(hero(), { action: { ...MIST, zone: { duration: { rounds: "@successes - 4" } } } })).toEqual([]);
  });

  it("is renewed in the same place, and doubled in another, where each can be ended alone", () => {
    const user = withZone(withZone(withZone(hero())), { x: 900 });
    expect(places(user)).toEqual([100, 900]);
    const [{ entry }] = zonesOf(viewOf(user));
    expect(places(after(user, { type: "endSource", source: "Sour Mist", entry: entry.id }))).toEqual([900]);
  });

  it("is undone as if it had never been", () => {
    const { state, options } = hero();
    const done = apply(state, cast(hero())[0], options);
    expect(undo(done.state, done.change, [], options)).toEqual(state);
  });

  it("repeats with each creature's own distance, and leaves no second zone", () => {
    const action = { ...MIST, does: [{ type: "damage", amount: "@successes - @distance" }] };
    const targets = [0, 3].map((distance) => ({ view: viewOf(foe()), distance }));
    const rows = resolveRepeat({ action, user: viewOf(hero()) }, 4, targets);
    expect(rows.map(({ damage, commands }) => [damage, commands.length])).toEqual([
      [4, 1],
      [1, 1],
    ]);
  });
});

describe("an aura", () => {
  it("is renewed by a second use, with the new result", () => {
    const action = { ...MIST, zone: undefined, aura: {} };
    const bearer = withZone(withZone(hero(), { action }), { action, result: 2 });
    expect(aurasOf(viewOf(bearer))).toMatchObject([{ successes: 2 }]);
  });
});

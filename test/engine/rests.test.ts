/** Rests that the clock finishes, and the saves that a rest calls for. */
import { describe, expect, it } from "vitest";
import { isRestPrompt, nextRestSave } from "../../module/engine";
import { viewOf } from "../actions/cast";
import { creature, damage, HOUR, LONG_REST, SHORT_REST, time } from "../rulesets/points/creature";
import { bearerOf, FORTITUDE, notesOf } from "./bearer";

const begin = (length, mode) => ({ type: "beginRest", length, mode });
const bruised = () => creature().do(damage(3, "bashing"));

describe("a rest that is begun", () => {
  it("ends after its length, once, however long the span", () => {
    const resting = bruised().do(begin("short"));
    expect(resting.notes()).toEqual(["restBegun"]);
    expect(resting.do(time(899)).stat("bashing")).toBe(3);
    expect([resting.do(time(HOUR)).stat("bashing"), resting.notes()]).toEqual([2, ["shortRest"]]);
  });

  it("can be given up, or give way to another", () => {
    expect(bruised().do(begin("short"), "endRest", time(HOUR)).stat("bashing")).toBe(3);
    expect(bruised().do(begin("short"), begin("long"), time(HOUR)).stat("bashing")).toBe(3);
    expect(bruised().do(begin("short"), SHORT_REST, time(HOUR)).stat("bashing")).toBe(2);
  });

  it("is spent in the mode that was chosen", () => {
    const rested = (mode) => {
      const bearer = bruised().do({ type: "track", track: "willpower", by: -2 }, begin("long", mode), time(8 * HOUR));
      return [bearer.stat("willpower"), bearer.stat("bashing")];
    };
    expect(viewOf(creature()).ruleset.time.modes.map(rested)).toEqual([
      [7, 3],
      [6, 0],
    ]);
  });

  it("says that harm started it over only if time had passed", () => {
    const resting = bruised().do(begin("short"));
    expect(resting.do(damage(1)).notes()).toEqual([]);
    expect(resting.do(time(1), damage(1)).notes()).toEqual(["restInterrupted"]);
  });

  it("ends before what comes later in the same span", () => {
    const bearer = bearerOf({ id: "rot", recovery: [{ on: ["shortRest"] }], ticks: [{ on: "clock", every: HOUR }] });
    expect(
      bearer
        .add("rot")
        .do(begin("short"), time(2 * HOUR))
        .stat("health"),
    ).toBe(9);
  });
});

describe("a rest is refused", () => {
  it.for([SHORT_REST, begin("short")])("to the dead, as $type", (command) => {
    const body = bruised().add("dead").do(command);
    expect(notesOf(body)).toMatchObject([{ key: "restForbidden", condition: "dead" }]);
    expect(body.do({ type: "remove", condition: "dead" }, time(HOUR)).stat("bashing")).toBe(3);
  });
});

describe("the saves of a rest", () => {
  const rot = (on, more) => ({ id: "rot", recovery: [{ on: [on], check: FORTITUDE, ...more }] });

  it.for([
    ["shortRest", SHORT_REST, LONG_REST],
    ["longRest", LONG_REST, SHORT_REST],
  ])("pass with the next rest, if a %s offered them", ([on, first, second]) => {
    const bearer = bearerOf(rot(on, { shared: true, none: ["has:prone"] })).add("rot");
    expect(bearer.do(first).state.prompts).toHaveLength(1);
    expect(bearer.add("prone").do(second).state.prompts).toEqual([]);
  });

  it("do not take in a roll that was waiting before", () => {
    const bearer = creature().add("pain", 2).do({ type: "expose", condition: "stun" }, SHORT_REST);
    expect(bearer.state.prompts.map((prompt) => [prompt.condition, isRestPrompt(prompt)])).toEqual([
      ["stun", false],
      ["pain", true],
    ]);
  });

  it("are known by their group in what an earlier release stored", () => {
    const groups = ["shortRest", "longRest", "turnEnd"];
    expect(groups.map((group) => isRestPrompt({ id: "a", kind: "recover", group }))).toEqual([true, true, false]);
  });

  it("begin with the condition that is nearest to its threshold", () => {
    // The threshold of an impaired limb is 12, and that of pain is 8.
    const bearer = creature().add("impaired-left-arm", 5).add("pain", 4).do(SHORT_REST);
    expect(nextRestSave(viewOf(bearer)).condition).toBe("pain");
  });

  it("pass over a condition whose points can no longer be lowered", () => {
    const bearer = creature().add("stun", 1).add("pain", 4).do(SHORT_REST);
    bearer.do({ type: "edit", condition: "pain", lasting: true });
    expect(nextRestSave(viewOf(bearer)).condition).toBe("stun");
  });
});

import { describe, expect, it } from "vitest";
import { apply, create, inspect } from "../../module/rules";

/** A turn's end for an ordinary creature, whose thresholds are 4, with one condition for each tick. */
function afterTicks(...ticks) {
  const definitions = ticks.map((tick, index) => {
    return { id: `brew-${index}`, counting: "state", ticks: [{ on: "turnEnd", effect: "add", ...tick }] };
  });
  const options = { definitions };
  let state = create("points");
  for (const { id } of definitions) state = apply(state, { type: "add", condition: id }, options).state;
  return inspect(apply(state, { type: "turnEnd" }, options).state, options);
}

describe("ticks that add points in one moment", () => {
  it("add up, to the cap", () => {
    const stun = { condition: "stun", value: 3 };
    expect(afterTicks(stun, stun).conditions.stun.value).toBe(6);
    expect(afterTicks(stun, stun, stun).conditions.stun.value).toBe(8);
  });

  it("meet the cap that an earlier tick's overflow has lowered", () => {
    const { conditions, traits } = afterTicks({ condition: "pain", value: 9 }, { condition: "stun", value: 8 });
    expect([traits.sta, conditions.stun.value]).toEqual([1, 6]);
  });

  it("find a creature frozen, or out of reach, by an earlier one", () => {
    const frozen = afterTicks({ condition: "freeze", value: 4 }, { condition: "freeze", value: 2 });
    expect([frozen.conditions.freeze.value, frozen.stats.lethal]).toEqual([4, 2]);
    const banished = afterTicks({ condition: "stun" }, { condition: "banished" }, { condition: "stun" });
    expect(banished.conditions.stun.value).toBe(1);
  });
});

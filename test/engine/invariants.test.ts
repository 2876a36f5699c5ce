import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { apply, create, inspect, OrdealError, rulesets, undo } from "../../module/rules";
import { aimed, commandsOf } from "./random-commands";

const options = { settings: { markers: true } };

function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe.each(Object.values(rulesets))("invariants of $id", (ruleset) => {
  const ids = ruleset.conditions.map(({ id }) => id);
  // A run keeps to a few conditions, so that its commands meet.
  const runs = fc
    .uniqueArray(fc.constantFrom(...ids), { minLength: 1, maxLength: 4 })
    .chain((few) => fc.array(commandsOf(ruleset, fc.constantFrom(...few)), { minLength: 4, maxLength: 20 }));

  function always(expectation) {
    const property = fc.property(runs, (commands) => {
      let before = deepFreeze(create(ruleset.id));
      for (const each of commands) {
        const command = aimed(each, before);
        const result = apply(before, command, options);
        expectation({ before, command, ...result });
        before = deepFreeze(result.state);
      }
    });
    fc.assert(property, { seed: 20261225, numRuns: 60 });
  }

  it("undoes any command exactly", () => {
    always(({ before, state, change }) =>
      expect(undo(state, JSON.parse(JSON.stringify(change)))).toStrictEqual(before),
    );
  });

  it("keeps the state plain JSON, and gives the same result each time", () => {
    always(({ before, command, state }) => {
      expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
      expect(apply(before, command, options).state).toEqual(state);
    });
  });

  it("keeps ids unique, and every number whole", () => {
    always(({ state }) => {
      const itemIds = [...state.entries, ...state.prompts].map(({ id }) => id);
      const { conditions, traits, stats } = inspect(state, options);
      const counts = [...state.entries, ...Object.values(conditions)].map(({ value }) => value);
      expect(new Set(itemIds).size).toBe(itemIds.length);
      expect([...counts, ...Object.values(state.counters)].filter((value) => !(value > 0))).toEqual([]);
      expect(
        [...counts, ...Object.values(traits), ...Object.values(stats)].filter((value) => !Number.isInteger(value)),
      ).toEqual([]);
    });
  });

  it("never writes to the stored traits", () => {
    always(({ before, state }) => expect(state.traits).toEqual(before.traits));
  });

  it("reports each change of a condition as an event", () => {
    always(({ before, state, events }) => {
      const values = (of) =>
        Object.fromEntries(Object.entries(inspect(of, options).conditions).map(([id, { value }]) => [id, value]));
      const replayed = values(before);
      for (const { type, only, condition, to } of events)
        if (type === "condition" && only !== "players") replayed[condition] = to;
      expect(Object.fromEntries(Object.entries(replayed).filter(([, value]) => value > 0))).toEqual(values(state));
    });
  });

  it.each([
    [{ type: "add", condition: "no-such-thing" }, "unknownCondition", "no-such-thing"],
    [{ type: "add", condition: "constructor" }, "unknownCondition", "constructor"],
    [{ type: "add", condition: "dead", amount: -1 }, "fieldTooSmall", "amount"],
    [{ type: "add", condition: "dead", amount: 1.5 }, "fieldFractional", "amount"],
    [{ type: "add", condition: "dead", amount: NaN }, "fieldInvalid", "amount"],
    [{ type: "add", condition: "dead", amount: "3" }, "fieldInvalid", "amount"],
    [{ type: "add", condition: "dead", amount: 1e9 }, "fieldTooLarge", "amount"],
    [{ type: "add", condition: "dead", ammount: 1 }, "fieldUnknown", "ammount"],
    [{ type: "add" }, "fieldMissing", "condition"],
    [{ type: "damage", amount: 1, kind: "sarcasm" }, "fieldInvalid", "sarcasm"],
    [{ type: "rest", length: "medium" }, "fieldInvalid", "medium"],
    [{ type: "time", seconds: -6 }, "fieldTooSmall", "seconds"],
    [{ type: "toString" }, "unknownCommand", "toString"],
  ])("refuses %j, and names the cause", (command, code, cause) => {
    const attempt = () => apply(create(ruleset.id), command);
    expect(attempt).toThrow(OrdealError);
    expect(attempt).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
  });
});

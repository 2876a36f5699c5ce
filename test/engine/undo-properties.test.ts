import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { apply, create, OrdealError, replace, revise, rulesets, undo } from "../../module/rules";
import { aimed, commandsOf } from "./random-commands";

const options = { settings: { markers: true } };

/** A state with each id swapped for its place, so that states which differ only in ids are equal. */
function withoutIds(state) {
  const places = new Map([...state.entries, ...state.prompts].map(({ id }, place) => [id, `item ${place}`]));
  return JSON.parse(JSON.stringify(state), (_, value) => places.get(value) ?? value);
}

/** Plays commands, passing over any that is refused. */
function play(ruleset, commands) {
  const changes = [];
  let state = create(ruleset.id);
  for (const command of commands) {
    try {
      const result = apply(state, aimed(command, state), options);
      changes.push({ command, change: JSON.parse(JSON.stringify(result.change)) });
      state = result.state;
    } catch (error) {
      if (!(error instanceof OrdealError)) throw error;
    }
  }
  return { state, commands: changes.map(({ command }) => command), changes: changes.map(({ change }) => change) };
}

describe.each(Object.values(rulesets))("replay in $id", (ruleset) => {
  const conditions = fc.uniqueArray(fc.constantFrom(...ruleset.conditions.map(({ id }) => id)), {
    minLength: 1,
    maxLength: 3,
  });
  const runs = conditions.chain((few) =>
    fc.array(commandsOf(ruleset, fc.constantFrom(...few)), { minLength: 5, maxLength: 12 }),
  );
  // "The oldest prompt" may be another one once a command is gone, so answers have a property of their own.
  const unanswered = runs.map((commands) => commands.filter(({ type }) => type !== "resolve"));
  const always = (...parts) => fc.assert(fc.property(...parts), { seed: 20261226, numRuns: 40 });

  it("undoing any one command equals playing the rest without it", () => {
    always(unanswered, (wanted) => {
      const { state, commands, changes } = play(ruleset, wanted);
      for (const [index, change] of changes.entries()) {
        const undone = undo(state, change, changes.slice(index + 1), options);
        expect(withoutIds(undone)).toEqual(withoutIds(play(ruleset, commands.toSpliced(index, 1)).state));
      }
    });
  });

  it("stays right through undos in any order", () => {
    always(unanswered, fc.array(fc.nat(), { minLength: 4, maxLength: 4 }), (wanted, picks) => {
      let { state, commands, changes } = play(ruleset, wanted);
      for (const pick of picks.slice(0, changes.length)) {
        const index = pick % changes.length;
        const revised = revise(state, changes[index], changes.slice(index + 1), options);
        state = revised.state;
        changes = [...changes.slice(0, index), ...revised.later];
        commands = commands.toSpliced(index, 1);
        expect(withoutIds(state)).toEqual(withoutIds(play(ruleset, commands).state));
      }
    });
  });

  it("replacing a command equals playing the other in its place", () => {
    always(unanswered, fc.nat(), (wanted, pick) => {
      const { state, commands, changes } = play(ruleset, wanted);
      fc.pre(changes.length > 0);
      const index = pick % changes.length;
      const other = { type: "damage", amount: pick % 5 };
      const replaced = replace(state, changes[index], other, changes.slice(index + 1), options);
      expect(withoutIds(replaced.state)).toEqual(withoutIds(play(ruleset, commands.with(index, other)).state));
    });
  });

  it("gives every answer to its own prompt again, when the undone command had no bearing on it", () => {
    const idle = { type: "witness", moment: "turnEnd", of: "nobody" };
    always(runs, (wanted) => {
      const { state, changes } = play(ruleset, [idle, ...wanted]);
      const revised = revise(state, changes[0], changes.slice(1), options);
      expect(revised).toEqual({ state, later: changes.slice(1), dropped: [] });
    });
  });
});

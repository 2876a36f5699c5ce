/** Random commands for property tests. */
import fc from "fast-check";

export function commandsOf(ruleset, condition) {
  const amount = fc.integer({ min: 0, max: 9 });
  const is = (type) => fc.constant(type);
  const details = {
    stacking: fc.boolean(),
    source: fc.constantFrom("snake", "spell"),
    secret: fc.boolean(),
    against: fc.constantFrom("a", "b"),
    duration: fc.constantFrom({ rounds: 2 }, { until: "turnStart" }, { seconds: 3600 }),
  };
  const gain = fc.record(
    { type: fc.constantFrom("add", "expose"), condition, amount, ...details },
    { requiredKeys: ["type", "condition", "amount"] },
  );
  return fc.oneof(
    { weight: 4, arbitrary: gain },
    fc.record({ type: fc.constantFrom("remove", "increase"), condition, amount }),
    fc.record({ type: is("set"), condition, value: amount }),
    fc.record({ type: is("step"), condition, by: fc.constantFrom(1, -1) }),
    fc.record({ type: fc.constantFrom("damage", "heal"), amount, kind: fc.constantFrom(...ruleset.damageKinds) }),
    {
      weight: 3,
      arbitrary: fc.record({ type: fc.constantFrom("turnStart", "turnEnd", "roundEnd", "attacked", "combatEnd") }),
    },
    fc.record({ type: fc.constantFrom("rest", "beginRest"), length: fc.constantFrom("short", "long") }),
    fc.record({ type: is("time"), seconds: fc.constantFrom(6, 900, 86_400, 2_592_000) }),
    { weight: 2, arbitrary: fc.record({ type: is("resolve"), result: fc.integer({ min: -3, max: 6 }) }) },
  );
}

/** Points a `resolve` at the oldest open prompt. */
export function aimed(command, { prompts: [prompt] }) {
  if (command.type !== "resolve") return { ...command };
  if (prompt?.dice)
    return {
      type: "resolve",
      prompt,
      faces: Array(prompt.dice.count).fill(1 + (Math.abs(command.result) % prompt.dice.sides)),
    };
  return { ...command, prompt: prompt ?? "none" };
}

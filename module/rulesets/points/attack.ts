import { type AttackContext, type AttackRules, checkView, type Command, type Strike } from "../../engine";

function attackerOf({ strike, attacker }: AttackContext): string | undefined {
  return strike.by ?? attacker.context.options.self;
}

/** Fills in what a weapon cannot know until it hits: who struck, and how well. */
function inflicted(context: AttackContext, command: Strike["inflicts"][number], successes: number): Command {
  if (command.type === "increase") return command;
  const definition = context.attacker.context.definitions.get(command.condition);
  const against = definition?.targeted ? attackerOf(context) : undefined;
  return {
    source: context.strike.label,
    ...(against !== undefined && { against }),
    // The save against an inherent condition is opposed to the attack.
    ...(definition?.counting === "state" && { tn: successes }),
    ...(command.condition === "flat-footed" && { data: { oneAttack: true } }),
    ...command,
  };
}

function mode(id: string, traits: string[], ...tags: string[]): AttackRules["modes"][number] {
  return { id, roll: { traits, tags } };
}

export const attack: AttackRules = {
  modes: [
    mode("weaponry", ["str", "weaponry"], "melee"),
    mode("brawl", ["str", "brawl"], "melee"),
    mode("firearms", ["dex", "firearms"], "ranged"),
    mode("archery", ["dex", "archery"], "ranged"),
    mode("thrown", ["dex", "athletics"], "ranged"),
    mode("spell", ["int", "occult"], "ranged", "spell"),
    mode("touch", ["dex", "brawl"], "melee", "touch"),
  ],

  aim(context, { tags = [], ...roll }) {
    const { strike, target } = context;
    // Each success is 1 damage, so a weapon's damage is dice, as its bonus is.
    const weapon = { id: "weapon", label: strike.label, value: strike.bonus + strike.damage };
    const defense = target ? checkView(target, { name: "defense", tags, against: attackerOf(context) }).total : 0;
    return {
      ...roll,
      tags: target && !target.has("helpless") ? [...tags, "guarded"] : tags,
      extra: [weapon, { id: "defense", value: -defense }].filter(({ value }) => value !== 0),
    };
  },

  hit(context, { successes }) {
    const { strike, target } = context;
    if (successes === 0) return [];
    const amount = strike.mode === "touch" ? 0 : successes;
    const wounds = amount > (target?.stats.hardness ?? 0);
    // A hit is enough for a contact poison. An injury poison, and an increase, need a wound.
    const carried = strike.inflicts.filter((each) => wounds || (each.type === "add" && each.route !== "injury"));
    const commands = carried.map((command) => inflicted(context, command, successes));
    return amount > 0 ? [{ type: "damage", amount, kind: strike.kind || undefined }, ...commands] : commands;
  },
};

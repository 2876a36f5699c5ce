import type { ActionStep, AttackRules, SimpleAttack } from "../../engine";
import { attackLines } from "../shared/steps";
import { PRONE } from "./conditions";
import { BASE_TN } from "./dice";
import { ARMOR, type Domain, DOMAINS } from "./glossary";

const MODES = [
  { id: "strike", roll: { name: "strike", tags: ["melee"] }, defense: "dodge" },
  { id: "indirect-strike", roll: { name: "indirect-strike", tags: ["melee", "indirect"] }, defense: "dodge" },
  { id: "grapple", roll: { name: "strike", tags: ["melee", "grapple"] }, defense: "dodge" },
  { id: "shoot", roll: { name: "shoot", tags: ["ranged"] }, defense: "duck" },
  { id: "spell", roll: { name: "spell", tags: ["ranged"] }, defense: "dispel" },
];

/** An indirect strike must get past the armor, and then the target saves against the Virulence. */
function indirectSteps({ inflicts }: SimpleAttack, domain: Domain): ActionStep[] {
  const save = { name: `${domain}-virulence-save`, tn: `${BASE_TN} + @item.damage + @user.${domain}-virulence` };
  const pastArmor = `@successes > @target.${ARMOR[domain]}`;
  return inflicts.map((step) => (step.type === "add" ? { save, ...step, if: pastArmor } : { ...step, if: pastArmor }));
}

function steps(simple: SimpleAttack): ActionStep[] {
  const { tags, kind, inflicts, by } = simple;
  const domain = DOMAINS.find((each) => each === kind) ?? "physical";
  if (tags.includes("indirect")) return indirectSteps(simple, domain);
  if (tags.includes("grapple")) {
    const tn = `${BASE_TN} + @successes + @user.${domain}-grapple`;
    return [{ type: "add", condition: "grappled", tn, against: by, data: { domain } }, ...inflicts];
  }
  return [
    { type: "damage", amount: `@item.damage + @user.${domain}-damage + @successes - 1`, kind: domain },
    ...inflicts,
  ];
}

export const attack: AttackRules = {
  modes: MODES,
  aim({ strike, target }, roll) {
    const defense = MODES.find(({ id }) => id === strike.mode)?.defense ?? "dodge";
    const prone = {
      id: "proneTarget",
      value: target?.has("prone") ? (roll.tags?.includes("ranged") ? -PRONE : PRONE) : 0,
    };
    return { ...roll, tn: BASE_TN + (target?.stats[defense] ?? 0), extra: attackLines(strike, prone) };
  },
  steps,
};

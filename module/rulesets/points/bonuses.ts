import type { BonusRules } from "../../engine";

export const bonuses: BonusRules = {
  competingTypes: [
    ...["enhancement", "inherent", "training", "morale", "performance", "technique", "insight", "luck", "energy"],
    ...["sacred", "profane", "specialty", "feat", "armor", "shield", "natural", "deflection", "force", "parry"],
    ...["cover", "untyped"],
  ],
  stackWithinSource: true,
  rolls: ["attack", "save", "skill", "physical", "mental", "social"],
  parts: {
    defense: {
      armor: ["armor", "rangedArmor"],
      shield: ["shield"],
      natural: ["naturalDefense"],
      equipment: ["equipmentDefense"],
      speed: ["speedDefense"],
      deflection: ["deflectionDefense"],
      force: ["forceDefense"],
      cover: ["coverDefense"],
    },
  },
};

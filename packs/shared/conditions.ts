/** Every built-in condition, as an item to drag onto a creature. The rules stay in the ruleset, so no item can go stale. */
import { iconPath } from "../../module/constants";
import { rulesetOf } from "../../module/rulesets";
import type { PackDocument } from "../../tools/build/packs";
import { byRuleset, conditionWord, idIn, itemData, type Language } from "./documents";

export function conditionItems(language: Language): PackDocument[] {
  return byRuleset(language, "Item", (ruleset) =>
    rulesetOf(ruleset).conditions.map(({ id, icon }) => ({
      _id: idIn(language, "condition", ruleset, id),
      name: conditionWord(language, ruleset, id, "name"),
      type: "condition",
      img: iconPath(icon),
      system: { ...itemData(ruleset, conditionWord(language, ruleset, id, "text")), condition: id, definition: "" },
    })),
  );
}

/** What the editor and the manager need to know about the world's conditions. */
import { iconPath } from "../../constants";
import { homebrewDefinitions } from "../../data/condition-item";
import { creatureOf, everyActor } from "../../data/creature";
import { type HomebrewItemData, takenIds } from "../../data/homebrew-item";
import { contextOf } from "../../data/world-rules";
import { OrdealError } from "../../engine";
import { freeId, type Homebrew, keyOf, renamed } from "../../formats/homebrew";
import { rulesets } from "../../rulesets";
import { actorName, conditionName, conditionText, listOf, rulesetName, t } from "../../text/terms";
import { byLabel, type ChoiceGroup, choiceGroups } from "../forms/choices";

export async function createAndOpen(data: Omit<HomebrewItemData, "system">): Promise<void> {
  await Item.implementation.create({ ...data, type: "condition" }, { renderSheet: true });
}

/** The built-in conditions by ruleset, with one ruleset first. A choice's id is the condition's `keyOf`. */
export function builtInChoices(firstRuleset: string): ChoiceGroup[] {
  const ordered = new Set([firstRuleset, ...Object.keys(rulesets)]);
  const choices = [...ordered].flatMap((ruleset) => {
    const conditions = rulesets[ruleset]?.conditions ?? [];
    const group = rulesetName(ruleset);
    return conditions.map(({ id }) => ({ id: keyOf({ ruleset, id }), label: conditionName(ruleset, id), group }));
  });
  const groups = choiceGroups(choices);
  for (const group of groups) group.choices.sort(byLabel);
  return groups;
}

/** A condition of this world, given by its `keyOf`, as homebrew with an id of its own. */
export function copyOf(key: string): Homebrew {
  const [ruleset = "", id = ""] = key.split("/");
  const definition = contextOf(ruleset).definitions.get(id);
  if (!definition) throw new OrdealError("unknownCondition", { condition: id, ruleset });
  return {
    ...renamed(definition, freeId(`${id}-copy`, takenIds(ruleset, homebrewDefinitions()))),
    ruleset,
    name: t("ORDEAL.Homebrew.copyName", { name: conditionName(ruleset, id) }),
    description: conditionText(ruleset, id),
    icon: iconPath(definition.icon),
  };
}

/** The names of the creatures that have points of each condition, by its `keyOf`, whether it is defined or not. */
export function bearers(): Map<string, Set<string>> {
  const namesByKey = new Map<string, Set<string>>();
  for (const actor of everyActor()) {
    const { ruleset, entries } = creatureOf(actor).view.state;
    for (const { condition } of entries) {
      const key = keyOf({ ruleset, id: condition });
      const names = namesByKey.get(key) ?? new Set();
      namesByKey.set(key, names.add(actorName(actor)));
    }
  }
  return namesByKey;
}

/** Says that these creatures still have points of a condition that is no longer defined. */
export function orphanText(id: string, names: Iterable<string>): string {
  return t("ORDEAL.Homebrew.kept", { id, names: listOf([...names]) });
}

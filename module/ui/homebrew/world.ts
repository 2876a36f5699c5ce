/** What the editor and the manager do to the world's items. */
import { FORMAT, iconPath } from "../../constants";
import { conditionOf, homebrewDefinitions } from "../../data/condition-item";
import { CHECKED, itemData, takenIds } from "../../data/homebrew-item";
import { creatureOf, everyActor } from "../../data/creature";
import { contextOf } from "../../data/world-rules";
import { OrdealError } from "../../engine";
import { freeId, type Homebrew, keyOf, type Plan, planImport, renamed } from "../../formats/homebrew";
import { rulesets } from "../../rulesets";
import { errorText } from "../../text/notify";
import { actorName, conditionName, conditionText, rulesetName, t } from "../../text/terms";
import type { OptionGroup } from "./words";

/** The types know neither Ordeal's kinds of item nor its option. */
interface Writer {
  createDocuments(data: object[], options: object): Promise<Item[]>;
  updateDocuments(data: object[], options: object): Promise<Item[]>;
  deleteDocuments(ids: string[]): Promise<Item[]>;
}

const writer = (): Writer => Item.implementation as unknown as Writer;

export async function createAndOpen(data: object): Promise<void> {
  await writer().createDocuments([{ ...data, type: "condition" }], { renderSheet: true });
}

/** The built-in conditions by ruleset, each under its `keyOf`. */
export function builtIns(first: string): OptionGroup[] {
  return Object.values(rulesets)
    .sort((a, b) => Number(b.id === first) - Number(a.id === first))
    .map(({ id: ruleset, conditions }) => ({
      label: rulesetName(ruleset),
      options: conditions
        .map(({ id }) => ({ value: keyOf({ ruleset, id }), label: conditionName(ruleset, id) }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    }));
}

/** A condition of this world, by its `keyOf`, as homebrew with an id of its own. */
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

/** The names of those who hold points of each condition, by its `keyOf`, whether it is defined or not. */
export function bearers(): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();
  for (const actor of everyActor()) {
    const { ruleset, entries } = creatureOf(actor).view.state;
    for (const key of entries.map(({ condition }) => keyOf({ ruleset, id: condition })))
      names.set(key, (names.get(key) ?? new Set<string>()).add(actorName(actor)));
  }
  return names;
}

export function planFor(file: readonly Homebrew[]): Plan {
  // An item stores the path of its image, so only paths can be compared. A wrong name must still be reported as given.
  const { problems } = planImport(homebrewDefinitions(), file, rulesets);
  const stored = file.map((each) => ({ ...each, icon: iconPath(each.icon) }));
  return { steps: planImport(homebrewDefinitions(), stored, rulesets).steps, problems };
}

/** Foundry has no transactions, and drops a refused item in silence. So this counts what was written, and undoes it. */
export async function runImport({ steps }: Plan): Promise<void> {
  const [creations, updates, originals]: [{ _id: string }[], object[], object[]] = [[], [], []];
  for (const { homebrew } of steps.filter(({ status }) => status !== "unchanged")) {
    // An item whose definition is damaged is replaced too, and not doubled.
    const item = game.items.find((each) => {
      const data = conditionOf(each);
      return Boolean(data?.definition) && data?.ruleset === homebrew.ruleset && data.condition === homebrew.id;
    });
    if (item) {
      const { _id, name, img, system } = item.toObject();
      if (Number(conditionOf(item)?.format) > FORMAT) throw new OrdealError("newerFormat", { name });
      originals.push({ _id, name, img, system });
      updates.push({ ...itemData(homebrew), _id });
    } else creations.push({ ...itemData(homebrew), ...{ type: "condition" }, _id: foundry.utils.randomID() });
  }

  const expect = (written: Item[], asked: object[]): void => {
    if (written.length < asked.length) throw new OrdealError("homebrewRefused");
  };
  const made = (): string[] => creations.map(({ _id }) => _id).filter((id) => game.items.has(id));
  const before = JSON.stringify(homebrewDefinitions());
  try {
    expect(await writer().createDocuments(creations, { ...CHECKED, keepId: true }), creations);
    expect(await writer().updateDocuments(updates, { ...CHECKED }), updates);
  } catch (error) {
    const undoing = [
      writer().deleteDocuments(made()),
      writer().updateDocuments(originals, { ...CHECKED, noHook: true }),
    ];
    await Promise.allSettled(undoing);
    const isRestored = JSON.stringify(homebrewDefinitions()) === before;
    throw new OrdealError(isRestored ? "homebrewUndone" : "homebrewHalfDone", { reason: errorText(error) });
  }
}

/** Writes the conditions of a file into the world's items. */
import { FORMAT, iconPath } from "../../constants";
import { conditionOf, homebrewDefinitions } from "../../data/condition-item";
import { checkedWrite, itemData } from "../../data/homebrew-item";
import { OrdealError } from "../../engine";
import { type Homebrew, type Plan, planImport, type Step } from "../../formats/homebrew";
import { rulesets } from "../../rulesets";
import { errorText } from "../../text/notify";

export function planFor(conditions: readonly Homebrew[]): Plan {
  const world = homebrewDefinitions();
  // An item stores its icon as a path, so changes are found by comparing paths. A fault must quote the icon as given.
  const withPaths = conditions.map((homebrew) => ({ ...homebrew, icon: iconPath(homebrew.icon) }));
  return {
    steps: planImport(world, withPaths, rulesets).steps,
    problems: planImport(world, conditions, rulesets).problems,
  };
}

/** This finds an item whose definition is damaged too, so that an import mends it and does not double it. */
function itemDefining({ ruleset, id }: Homebrew): Item.Implementation | undefined {
  return game.items.find((item) => {
    const data = conditionOf(item);
    return data !== undefined && data.definition !== "" && data.ruleset === ruleset && data.condition === id;
  });
}

/** Foundry drops an item that a module refuses, and says nothing. */
function requireAllWritten(written: readonly unknown[] | undefined, asked: readonly unknown[]): void {
  if ((written?.length ?? 0) < asked.length) throw new OrdealError("homebrewRefused");
}

/** Foundry has no transactions, so an import that stops midway is undone by hand. */
export async function runImport(steps: readonly Step[]): Promise<void> {
  const creations: (Item.CreateData & { _id: string })[] = [];
  const updates: Item.UpdateData[] = [];
  const originals: Item.UpdateData[] = [];
  for (const { homebrew, status } of steps) {
    if (status === "unchanged") continue;
    const item = itemDefining(homebrew);
    if (item) {
      const { _id, name, img, system } = item.toObject();
      if (Number(conditionOf(item)?.format) > FORMAT) throw new OrdealError("newerFormat", { name });
      originals.push({ _id, name, img, system });
      updates.push({ ...itemData(homebrew), _id });
    } else {
      creations.push({ ...itemData(homebrew), type: "condition", _id: foundry.utils.randomID() });
    }
  }

  const items = Item.implementation;
  const before = JSON.stringify(homebrewDefinitions());
  try {
    requireAllWritten(await items.createDocuments(creations, checkedWrite({ keepId: true })), creations);
    requireAllWritten(await items.updateDocuments(updates, checkedWrite({})), updates);
  } catch (error) {
    const created = creations.map(({ _id }) => _id).filter((id) => game.items.has(id));
    await Promise.allSettled([
      items.deleteDocuments(created),
      items.updateDocuments(originals, checkedWrite({ noHook: true })),
    ]);
    const isRestored = JSON.stringify(homebrewDefinitions()) === before;
    throw new OrdealError(isRestored ? "homebrewUndone" : "homebrewHalfDone", { reason: errorText(error) });
  }
}

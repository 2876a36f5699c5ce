import * as v from "valibot";
import { type Homebrew, parseHomebrew, Problem } from "../formats/homebrew/shape";
import { textField } from "./fields";
import { ItemData } from "./items";

const storedDefinition = v.pipe(v.string(), v.parseJson(), v.looseObject({}));

type Parsed = ReturnType<typeof parseHomebrew>;

/** Each item of an import has all the others read again, so a reading is kept until its source changes. */
const readings = new WeakMap<ConditionData, { source: string; parsed: Parsed }>();

function conditionSchema() {
  return {
    ...ItemData.defineSchema(),
    /** The condition's id. */
    condition: textField(),
    /** JSON text, since Foundry would merge an object, and keep the keys that an edit took out. Blank for a built-in. */
    definition: textField(),
  };
}
type ConditionSchema = ReturnType<typeof conditionSchema>;

/** A condition to drag onto a creature. With a `definition` it is homebrew, which it defines while it is in the world. */
export class ConditionData extends ItemData<ConditionSchema> {
  static override defineSchema(): ConditionSchema {
    return conditionSchema();
  }

  get parsed(): Parsed {
    if (!this.definition) return { problems: [] };
    // The item's own name, image and ids complete the definition.
    const { name, img } = this.parent;
    const own = { id: this.condition, ruleset: this.ruleset, name, icon: img ?? undefined };
    const source = JSON.stringify(own) + this.definition;
    const last = readings.get(this);
    if (last?.source === source) return last.parsed;

    const { success, output } = v.safeParse(storedDefinition, this.definition);
    const parsed = success
      ? parseHomebrew({ ...output, ...own })
      : { problems: [new Problem("homebrewDamaged", name, ["definition"])] };
    readings.set(this, { source, parsed });
    return parsed;
  }

  get homebrew(): Homebrew | undefined {
    return this.parsed.homebrew;
  }

  get isInWorld(): boolean {
    return !this.parent.parent && !this.parent.pack;
  }
}

export function conditionOf({ system }: { system: unknown }): ConditionData | undefined {
  return system instanceof ConditionData ? system : undefined;
}

/** The world's items that define a condition. */
export function homebrewItems(): Map<Item, Homebrew> {
  // An actor can be prepared before the world's items are there; `setup` reads them again.
  const items: Item[] = game.items?.contents ?? [];
  const pairs = items.map((item) => [item, conditionOf(item)?.homebrew] as const);
  return new Map(pairs.filter((pair): pair is [Item, Homebrew] => pair[1] !== undefined));
}

export function homebrewDefinitions(except?: Item): Homebrew[] {
  return [...homebrewItems()].flatMap(([item, homebrew]) => (item === except ? [] : homebrew));
}

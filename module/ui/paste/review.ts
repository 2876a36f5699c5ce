/** One reading of a text, with what the user has mended so far. */
import { isCreature } from "../../data/creature";
import { parse, unlessRefused } from "../../engine";
import { poolRemarks } from "../../flows/paste";
import { canReceive, entriesOf, type PasteEntry, markTexts, NEW, NOWHERE, placeOf } from "../../flows/paste/entries";
import { nameOrDefault } from "../../flows/paste/item-data";
import { placeEntries, type Placement } from "../../flows/paste/plan";
import { creatureValues, itemValues, type Reading, readText, sheetValues } from "../../formats/text";
import { t } from "../../text/terms";
import { byLabel, type Choice } from "../forms/choices";
import type { Controls, Values } from "../forms/controls";
import { input, ThingControls } from "./controls";
import { type Stretch, stretchesOf } from "./highlights";

interface Tab {
  name: string;
  kind: string;
  markCount: number;
  isShown: boolean;
  isLeftOut: boolean;
}

export interface ReviewContext {
  tabs: Tab[];
  shown: number;
  stretches: Stretch[];
  remarks: string[];
  skipped: string[];
}

/** A `.st` line with no actor is for the one that it names, or for the only one of a user who may not make another. */
function suggestedPlace({ kind, into, values: { name } }: PasteEntry): string {
  if (kind !== "sheet" || into !== NEW) return into;
  const owned = game.actors.contents.filter(isCreature).filter(canReceive);
  const fitting = owned.filter((actor) => (name ? actor.name === name : !game.user.can("ACTOR_CREATE")));
  const [only] = fitting;
  return only && fitting.length === 1 ? only.uuid : NEW;
}

function placeRemarks(placement: Placement): string[] {
  const { owner, item } = placement;
  const twin = item && owner?.actor?.items.find(({ name }) => name === item.name);
  return [...poolRemarks(placement), ...(twin ? [t("ORDEAL.Paste.itemTwice", { name: twin.name })] : [])];
}

export class Review {
  /** The place of the thing that is on show. */
  shown = 0;
  /** Each holds a thing's values, and `into`. */
  readonly drafts: Values[];

  private readonly reading: Reading;
  private readonly asRead: PasteEntry[];
  private readonly thingControls = new ThingControls();

  constructor(
    readonly text: string,
    private readonly actor?: Actor,
  ) {
    this.reading = readText(text);
    this.asRead = entriesOf(text, this.reading, actor);
    this.drafts = this.asRead.map((entry) => ({ ...entry.values, into: suggestedPlace(entry) }));
  }

  /** It throws an `OrdealError` for a value that cannot be saved, and puts its thing on show. */
  entries(): PasteEntry[] {
    return this.asRead.map((entry, index) => {
      try {
        return this.mended(entry, this.drafts[index] ?? {});
      } catch (error) {
        this.shown = index;
        throw error;
      }
    });
  }

  controls(draft: Values): Controls {
    const kind = this.asRead[this.shown]?.kind ?? "item";
    const into = input("into", "choice", { choices: this.destinations(kind), required: true });
    return [into, ...this.thingControls.of(kind, draft)];
  }

  context(): ReviewContext {
    const { text, shown, reading } = this;
    const thing = reading.things[shown];
    const marks = thing ? markTexts(text, thing) : [];
    const tabs = reading.things.map(({ kind, marks: { length } }, index) => ({
      name: this.nameAt(index),
      kind: t(`ORDEAL.Paste.kind.${kind}`),
      markCount: length,
      isShown: index === shown,
      isLeftOut: this.drafts[index]?.into === NOWHERE,
    }));
    return {
      tabs,
      shown,
      stretches: thing ? stretchesOf(text, thing) : [],
      remarks: [...new Set([...marks, ...this.shownPlaceRemarks()])],
      skipped: reading.skipped.map(({ start, end }) => text.slice(start, end)),
    };
  }

  private mended(entry: PasteEntry, draft: Values): PasteEntry {
    const common = { into: String(draft.into), text: entry.text };
    if (draft.into === NOWHERE) return { ...entry, ...common };
    if (entry.kind === "item") return { ...common, kind: "item", values: parse(itemValues, draft) };
    if (entry.kind === "sheet") return { ...common, kind: "sheet", values: parse(sheetValues, draft) };
    return { ...common, kind: "creature", values: parse(creatureValues, draft) };
  }

  /** A draft that is not sound yet has none. Its fault is told when the user imports it. */
  private shownPlaceRemarks(): string[] {
    const remarks = unlessRefused(() => {
      const entries = this.asRead.map((entry, index) => this.mended(entry, this.drafts[index] ?? {}));
      return placeEntries(entries).flatMap((each) => (each.entry === entries[this.shown] ? placeRemarks(each) : []));
    });
    return remarks ?? [];
  }

  private nameAt(index: number): string {
    const { name } = this.drafts[index] ?? {};
    return nameOrDefault(typeof name === "string" ? name : undefined);
  }

  private destinations(kind: PasteEntry["kind"]): Choice[] {
    const actors = new Set([...(this.actor ? [this.actor] : []), ...game.actors.contents.filter(isCreature)]);
    const group = t(`ORDEAL.Paste.into.${kind === "creature" ? "replace" : "existing"}`);
    const existing = [...actors].filter(canReceive).map(({ uuid, name }) => ({ id: uuid, label: name, group }));
    const pasted = this.asRead.flatMap((entry, index) => {
      const choice = { id: placeOf(index), label: this.nameAt(index), group: t("ORDEAL.Paste.into.pasted") };
      return kind === "item" && entry.kind !== "item" ? [choice] : [];
    });
    return [
      { id: NEW, label: t(`ORDEAL.Paste.into.${kind}`) },
      { id: NOWHERE, label: t("ORDEAL.Paste.into.nowhere") },
      ...pasted,
      ...existing.sort(byLabel),
    ];
  }
}

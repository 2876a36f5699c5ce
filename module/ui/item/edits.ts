/** What was entered on an item's sheet. A sound edit is saved at once. One with a fault waits here, and is not lost. */
import { dequal } from "dequal/lite";
import { actionsOf } from "../../data/item-actions";
import { faultAt, formulaFaults, type ItemFault, plainFaults } from "../../data/item-faults";
import { OrdealError } from "../../engine";
import { enqueue } from "../../writer/queue";
import type { Values } from "../forms/controls";
import { merge } from "../forms/merge";
import { update } from "../sheets/shared";
import { changesFor, draftOf } from "./stored";

const UNDO_LIMIT = 50;

export class ItemEdits {
  /** The fields of the draft that are not saved yet. A fault in one does not hold up the others. */
  readonly #waiting = new Map<string, unknown>();
  /** What was stored in each field when a fault held it up. What others save meanwhile is joined with what waits. */
  readonly #storedWhenHeld = new Map<string, unknown>();
  /** For each edit, the fields that it changed. */
  #earlier: { before: Values; after: Values }[] = [];

  constructor(private readonly item: Item) {}

  get draft(): Values {
    const draft = { ...draftOf(this.item) };
    for (const [field, value] of this.#waiting) {
      const isHeld = this.#storedWhenHeld.has(field);
      draft[field] = isHeld ? merge(this.#storedWhenHeld.get(field), value, draft[field]) : value;
    }
    return draft;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Why the edits that are waiting cannot be saved. */
  get faults(): ItemFault[] {
    const { draft } = this;
    return [...this.#waiting.keys()].flatMap((field) => this.#faultsOf(field, draft[field]));
  }

  /** The stored actions that cannot be read, where they still stand in the draft. */
  get storedFaults(): ItemFault[] {
    if (this.#waiting.has("actions")) return [];
    return actionsOf(this.item).unreadable.map(({ index, error }) => faultAt(["actions", index], error));
  }

  /** `draft` has the new values at once, and the promise is of their saving. */
  async edit(draft: Values): Promise<void> {
    const before = this.draft;
    const fields = Object.keys(draft).filter((field) => !dequal(draft[field], before[field]));
    if (fields.length === 0) return;
    const changedIn = (values: Values): Values => Object.fromEntries(fields.map((field) => [field, values[field]]));
    this.#earlier = [...this.#earlier, { before: changedIn(before), after: changedIn(draft) }].slice(-UNDO_LIMIT);
    await this.#enter(changedIn(draft));
  }

  /** What others have changed since that edit stays. */
  async undo(): Promise<void> {
    const { before = {}, after = {} } = this.#earlier.pop() ?? {};
    const { draft } = this;
    const undone = Object.keys(before).map((field) => [field, merge(after[field], before[field], draft[field])]);
    await this.#enter(Object.fromEntries(undone));
  }

  discard(): void {
    this.#waiting.clear();
    this.#storedWhenHeld.clear();
  }

  forgetEarlier(): void {
    this.#earlier = [];
  }

  #faultsOf(field: string, value: unknown): ItemFault[] {
    const { item } = this;
    const plain = plainFaults(item.name, { [field]: value }, item.toObject().system);
    if (plain.length > 0) return plain;
    return formulaFaults(item.clone({ system: changesFor(item, { [field]: value }) }, { keepId: true }), item);
  }

  #enter(edits: Values): Promise<void> {
    for (const [field, value] of Object.entries(edits)) {
      this.#waiting.set(field, value);
      this.#storedWhenHeld.delete(field);
    }
    return enqueue(`${this.item.uuid}.sheet`, () => this.#saveSoundFields());
  }

  /** Gives the waiting fields that can be saved, and holds up the others. */
  #sortOutSound(): [string, unknown][] {
    const { draft } = this;
    const stored = draftOf(this.item);
    this.#storedWhenHeld.clear();
    for (const field of this.#waiting.keys()) {
      this.#waiting.set(field, draft[field]);
      if (this.#faultsOf(field, draft[field]).length > 0) this.#storedWhenHeld.set(field, stored[field]);
    }
    return [...this.#waiting].filter(([field]) => !this.#storedWhenHeld.has(field));
  }

  async #saveSoundFields(): Promise<void> {
    const sound = this.#sortOutSound();
    if (sound.length === 0) return;
    const changes = changesFor(this.item, Object.fromEntries(sound));
    const saved = await update(this.item, { system: structuredClone(changes) });
    // An update resolves to nothing both when it is refused and when it changes nothing.
    const stored: Values = this.item.toObject().system;
    if (!saved && !dequal({ ...stored, ...changes }, stored))
      throw new OrdealError("writeRefused", { name: this.item.name });
    // The user may have gone on editing while the server answered.
    for (const [field, value] of sound) {
      if (this.#waiting.get(field) === value) this.#waiting.delete(field);
    }
  }
}

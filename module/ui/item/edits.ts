/** What was entered on an item's sheet. A sound edit is saved at once. One with a fault waits here, and is not lost. */
import { dequal } from "dequal/lite";
import { actionsOf } from "../../data/item-actions";
import { faultAt, formulaFaults, type ItemFault, plainFaults } from "../../data/item-faults";
import { OrdealError } from "../../engine";
import { enqueue } from "../../writer/queue";
import type { Values } from "../forms/controls";
import { update } from "../sheets/shared";
import { changesFor, draftOf } from "./stored";

const UNDO_LIMIT = 50;

export class ItemEdits {
  /** The fields of the draft that are not saved yet. A fault in one does not hold up the others. */
  readonly #waiting = new Map<string, unknown>();
  /** For each edit, the fields that it changed as they were before it. */
  #earlier: Values[] = [];

  constructor(private readonly item: Item) {}

  get draft(): Values {
    return { ...draftOf(this.item), ...Object.fromEntries(this.#waiting) };
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Why the edits that are waiting cannot be saved. */
  get faults(): ItemFault[] {
    return [...this.#waiting].flatMap(([field, value]) => this.#faultsOf(field, value));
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
    const earlier = Object.fromEntries(fields.map((field) => [field, before[field]]));
    this.#earlier = [...this.#earlier, earlier].slice(-UNDO_LIMIT);
    await this.#enter(Object.fromEntries(fields.map((field) => [field, draft[field]])));
  }

  async undo(): Promise<void> {
    await this.#enter(this.#earlier.pop() ?? {});
  }

  discard(): void {
    this.#waiting.clear();
  }

  /** Others may change the item while its sheet is closed, and an undo would then take their changes back too. */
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
    for (const [field, value] of Object.entries(edits)) this.#waiting.set(field, value);
    return enqueue(`${this.item.uuid}.sheet`, () => this.#saveSoundFields());
  }

  async #saveSoundFields(): Promise<void> {
    const sound = [...this.#waiting].filter(([field, value]) => this.#faultsOf(field, value).length === 0);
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

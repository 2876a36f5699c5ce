import { FORMAT } from "../../constants";
import { userViewOf, usableOf } from "../../data/item-actions";
import type { ItemFault } from "../../data/item-faults";
import { ItemData } from "../../data/items";
import { useItem } from "../../flows/check";
import { attempt, errorText, notify } from "../../text/notify";
import { EditorChoices } from "../action-editor";
import { say } from "../action-editor/fields";
import { HandlebarsItemSheet } from "../base";
import { FORM_TEMPLATES, FormBuilder } from "../forms/builder";
import { folded, type FoldedControls } from "../forms/view";
import { ordealSheet, partsOf } from "../sheets/base-sheet";
import { SHARED_ACTIONS, type SharedContext, sharedContext, update } from "../sheets/shared";
import { useOptions } from "../use/options";
import { itemControls } from "./controls";
import { ItemEdits } from "./edits";
import { isNewWeapon } from "./stored";

type CoreContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = Parameters<InstanceType<typeof HandlebarsItemSheet>["_prepareContext"]>[0];
type RenderArguments = Parameters<InstanceType<typeof HandlebarsItemSheet>["_onRender"]>;

interface ItemContext extends SharedContext {
  isLocked: boolean;
  isUsable: boolean;
  form: FoldedControls;
  faults: string[];
  /** The faults are those of edits that are waiting, and not of what is stored. */
  isUnsaved: boolean;
  canUndo: boolean;
}

function dataOf({ system }: Item): ItemData {
  if (system instanceof ItemData) return system;
  throw new Error("This sheet is registered only for weapons, abilities, armor and gear.");
}

function isLocked(item: Item): boolean {
  return dataOf(item).format > FORMAT;
}

const ItemSheet: typeof HandlebarsItemSheet = ordealSheet(HandlebarsItemSheet, {
  actions: { ...SHARED_ACTIONS, useItem: (item: Item, _, { shiftKey }) => useItem(item, useOptions(shiftKey)) },
  change: (item, name, value) => update(item, { [name]: value }),
  isLocked,
});

const { sheet: SHEET_PART } = partsOf("item");

/** The sheet of a weapon, an ability, armor or gear. */
export class OrdealItemSheet extends ItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 620, height: 680 } };
  static PARTS = { sheet: { ...SHEET_PART, templates: [...SHEET_PART.templates, ...FORM_TEMPLATES] } };

  readonly #edits: ItemEdits = new ItemEdits(this.item);

  readonly #form: FormBuilder = new FormBuilder(this, {
    prefix: "system",
    controls: (draft) => {
      const { item } = this;
      const choices = new EditorChoices(userViewOf(item, dataOf(item).ruleset), item.actor ?? undefined);
      return itemControls(choices, item.type, draft);
    },
    read: () => this.#edits.draft,
    write: (draft) => {
      if (this.isEditable) void this.#thenDraw(() => this.#edits.edit(draft));
    },
  });

  /** Only those who can mend a fault are told of it. */
  get #faults(): ItemFault[] {
    return this.isEditable ? [...this.#edits.faults, ...this.#edits.storedFaults] : [];
  }

  async #thenDraw(work: () => unknown): Promise<void> {
    await attempt(work);
    await this.render();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<CoreContext & ItemContext> {
    const { item } = this;
    const { ruleset, description } = dataOf(item);
    if (options.isFirstRender && this.isEditable && isNewWeapon(item)) this.#form.unfold(["actions", 0]);
    const context = { ...(await super._prepareContext(options)), ...(await sharedContext(item, ruleset, description)) };
    const faults = this.#faults;
    return {
      ...context,
      isLocked: isLocked(item),
      isUsable: usableOf(item) !== undefined,
      form: folded(this.#form.views(faults.map(({ path }) => path))),
      faults: faults.map(({ error }) => errorText(error)),
      isUnsaved: this.#edits.faults.length > 0,
      canUndo: this.#edits.canUndo,
    };
  }

  protected override async _onFirstRender(...args: RenderArguments): Promise<void> {
    await super._onFirstRender(...args);
    this.#form.listen();
  }

  protected override _onClickAction(
    event: PointerEvent,
    target: foundry.applications.api.ApplicationV2.ActionTarget,
  ): void {
    const { action, index } = target.dataset;
    if (event.button !== 0) return;
    if (action === "undoEdit") void this.#thenDraw(() => this.#edits.undo());
    else if (action === "discardEdits") void this.#thenDraw(() => this.#edits.discard());
    else if (action === "reveal") void this.#form.reveal(this.#faults[Number(index)]?.path ?? []);
    else super._onClickAction(event, target);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#edits.forgetEarlier();
    if (this.#edits.faults.length > 0) notify("warn", say("leftUnsaved", { name: this.item.name }));
  }
}

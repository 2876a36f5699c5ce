import { templatePath } from "../../constants";
import { attempt } from "../../text/notify";
import { checkValue } from "../forms/controls";
import { type FormControl, isControl, restore } from "../morph";
import { listenToPickers, type Picker } from "./picker";
import type { Actions, Data, OpenSheet } from "./shared";

type CoreSheet = foundry.applications.api.DocumentSheetV2<Actor | Item>;

/** What sets one kind of sheet apart. */
export interface Behaviour<T> {
  actions: Actions<T>;
  /** Saves one field. */
  change(document: T, name: string, value: string | number | boolean, data: Data): unknown;
  /** The search box of this name, for a sheet that has any. */
  picker?: (document: T, name: string, sheet: OpenSheet) => Picker;
  /** Whether a later release wrote the document. */
  isLocked(document: T): boolean;
}

export interface SheetParts {
  sheet: { template: string; templates: string[] };
}

const SHARED_PARTIALS = ["effects", "editor", "portrait", "ruleset"];

/** Someone who may only look can still turn the pages and read an item. */
const READING_ACTIONS = ["tab", "openEmbedded"];

/** The fields that Foundry's rich text editor and image picker submit. */
const SUBMITTED_FIELDS = ["img", "system.notes", "system.description"];

function sheetTemplate(name: string): string {
  return templatePath(`sheets/${name}`);
}

export function partsOf(name: string, partials: readonly string[] = []): SheetParts {
  return { sheet: { template: sheetTemplate(name), templates: [...SHARED_PARTIALS, ...partials].map(sheetTemplate) } };
}

function valueIn(field: FormControl): string | number | boolean {
  if (field.type === "checkbox") return field.matches(":checked");
  return field.type === "number" && field.value ? Number(field.value) : field.value.trim();
}

function dataOf(element: HTMLElement | null): Data {
  if (!element || element.tagName === "FORM") return {};
  return { ...dataOf(element.parentElement), ...element.dataset };
}

/** Foundry's image picker wants its click on the image itself. R rolls the trait whose field has the focus. */
function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (target.matches("img") && [" ", "Enter"].includes(event.key)) target.click();
  else if (target.ariaKeyShortcuts && event.code === "KeyR" && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    const click = new MouseEvent("click", { bubbles: true, shiftKey: event.shiftKey });
    target.parentElement?.querySelector("[data-action=rollTrait]")?.dispatchEvent(click);
  }
}

/**
 * Gives one of Foundry's sheets what ours share. Each saves only the field that changed, so an edit never writes back
 * whatever the rest of the form happens to show.
 */
export function ordealSheet<Base, T extends Actor | Item>(base: Base, behaviour: Behaviour<T>): Base {
  return class OrdealSheet extends (base as new () => CoreSheet) {
    static DEFAULT_OPTIONS = {
      classes: ["ordeal", "ordeal-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    override get isEditable(): boolean {
      return super.isEditable && !behaviour.isLocked(this.document as T);
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      const { picker } = behaviour;
      if (picker) listenToPickers(this.element, (name) => picker(this.document as T, name, this));
      this.element.addEventListener("keydown", onKey);
    }

    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      const selector = READING_ACTIONS.map((action) => `[data-action=${action}]`).join();
      for (const button of this.element.querySelectorAll(selector)) button.removeAttribute("disabled");
    }

    protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      const data = dataOf(target);
      const { action = "" } = data;
      const isAllowed = this.isEditable || READING_ACTIONS.includes(action);
      if (!isAllowed || event.button !== 0) return;
      void attempt(() => behaviour.actions[action]?.(this.document as T, data, event, this));
    }

    protected override _onChangeForm(
      config: foundry.applications.api.ApplicationV2.FormConfiguration,
      event: Event,
    ): void {
      const field = event.target;
      if (!isControl(field)) super._onChangeForm(config, event);
      else if (this.isEditable && (field.name || field.dataset.change)) void this.#save(field);
    }

    /** A bad or refused value gives way to the stored one. */
    async #save(field: FormControl): Promise<void> {
      const { name, required, value: text } = field;
      const value = valueIn(field);
      const label = field.ariaLabel ?? field.labels?.[0]?.textContent.trim() ?? name;
      await attempt(() => {
        checkValue({ label, type: "text", required }, value === "" ? undefined : value);
        return behaviour.change(this.document as T, name, value, dataOf(field));
      });
      await this.render();
      if (field.value === text) restore(field);
    }

    /** Foundry submits the form for its rich text editor and its image picker. Only their fields are taken. */
    protected override _processFormData(_event: unknown, _form: unknown, { object }: FormDataExtended): object {
      const fields = Object.entries(object).filter(([name]) => SUBMITTED_FIELDS.includes(name));
      return foundry.utils.expandObject(Object.fromEntries(fields));
    }
  } as Base;
}

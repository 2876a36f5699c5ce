import { templatePath } from "../../constants";
import { attempt } from "../../text/notify";
import { checkValue } from "../forms/controls";
import { type FormControl, isControl, morphParts, restore } from "../morph";
import { listenToPickers, type Picker } from "./picker";
import type { Actions, Data } from "./shared";

type CoreSheet = foundry.applications.api.DocumentSheetV2<Actor | Item>;

/** What sets one kind of sheet apart. */
export interface Behaviour<T> {
  actions: Actions<T>;
  /** Saves one field. */
  change(document: T, name: string, value: string | number | boolean, data: Data): unknown;
  picker(document: T, name: string, sheet: CoreSheet): Picker;
  /** Whether a later release wrote the document. */
  isLocked(document: T): boolean;
}

export function partsOf(name: string, partials = ""): object {
  const path = (id: string): string => templatePath(`sheets/${id}`);
  const templates = `picker chips effects editor portrait ruleset infliction ${partials}`.trim().split(" ").map(path);
  return { sheet: { template: path(name), templates } };
}

function dataOf(element: HTMLElement | null): Data {
  return element && element.tagName !== "FORM" ? { ...dataOf(element.parentElement), ...element.dataset } : {};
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

    protected override _replaceHTML(result: unknown, content: HTMLElement, options: object): void {
      super._replaceHTML(morphParts(result, content), content, options);
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      listenToPickers(this.element, (name) => behaviour.picker(this.document as T, name, this));
      this.element.addEventListener("keydown", onKey);
    }

    /** Someone who may only look can still turn the pages. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const tab of this.element.querySelectorAll("[data-action=tab]")) tab.removeAttribute("disabled");
    }

    protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      const data = dataOf(target);
      if (this.isEditable && event.button === 0)
        void attempt(() => behaviour.actions[data.action ?? ""]?.(this.document as T, data, event));
    }

    protected override _onChangeForm(config: never, event: Event): void {
      const field = event.target;
      if (!isControl(field)) super._onChangeForm(config, event);
      else if (this.isEditable && (field.name || field.dataset.change)) void this.#save(field);
    }

    /** A bad or refused value gives way to the stored one. */
    async #save(field: FormControl): Promise<void> {
      const { name, type, required, checked, value: text } = field as HTMLInputElement;
      const value = type === "checkbox" ? checked : type === "number" && text ? Number(text) : text.trim();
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
      const fields = Object.entries(object).filter(([name]) => /^img$|^system\.(?:notes|description)$/.test(name));
      return foundry.utils.expandObject(Object.fromEntries(fields));
    }
  } as Base;
}

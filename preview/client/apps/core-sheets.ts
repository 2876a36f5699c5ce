import { asData, asList, type Data } from "../../shared/data";
import { button, el, formGroup, parseHTML, select } from "../core/dom";
import { isV14 } from "../core/state";
import { expandObject, getProperty } from "../core/utils";
import { OPERATIONS } from "../documents/effect-changes";
import type { JournalEntry } from "../documents/journal";
import { DocumentSheetV2 } from "./document-sheet";
import type { FormDataExtended } from "./form-data";
import { toFormGroup } from "./inputs";
import { TextEditor } from "./text-editor";

abstract class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 560 },
    window: { resizable: true, contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Node[]));
  }
  protected nameField(): HTMLElement {
    return formGroup("Name", el("input", { type: "text", name: "name", value: this.document.name, required: true }));
  }
  protected footer(): HTMLElement {
    return el("footer", { class: "form-footer" }, el("button", { type: "submit" }, "Save"));
  }
}

const changesPath = (): string => (isV14() ? "system.changes" : "changes");

function changeRow({ key = "", value = "", type = "add", mode = 2 }: Data, index: number): HTMLElement {
  const name = (part: string): string => `rows.${index}.${part}`;
  const operations = Object.fromEntries(OPERATIONS.map((each, number) => [isV14() ? each : number, each]));
  return el(
    "div",
    { class: "form-group change" },
    el("input", { type: "text", name: name("key"), value: String(key), "aria-label": "Key", placeholder: "Key" }),
    select(operations, isV14() ? type : mode, { name: name(isV14() ? "type" : "mode"), "aria-label": "Operation" }),
    el("input", {
      type: "text",
      name: name("value"),
      value: String(value),
      "aria-label": "Value",
      placeholder: "Value",
    }),
  );
}

export class ActiveEffectConfig extends CoreSheet {
  get #changes(): Data[] {
    return asList(getProperty(this.document._source, changesPath()));
  }

  protected override async _renderHTML(): Promise<Node[]> {
    const rows = el("div", { class: "standard-form" }, ...this.#changes.map(changeRow));
    const add = button("Add change", () => rows.append(changeRow({}, rows.childElementCount)));
    return [
      this.nameField(),
      formGroup(
        "Disabled",
        el("input", { type: "checkbox", name: "disabled", checked: !!this.document._source.disabled }),
      ),
      el("fieldset", {}, el("legend", {}, "Changes"), rows, add),
      this.footer(),
    ];
  }

  protected override _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    const { rows, ...rest } = expandObject(data.object);
    const changes = Object.values(asData(rows)).map((row, index) => ({ ...this.#changes[index], ...asData(row) }));
    return expandObject({ ...rest, [changesPath()]: changes.filter(({ key }) => key) });
  }
}

export class MacroConfig extends CoreSheet {
  protected override async _renderHTML(): Promise<Node[]> {
    const { type, command } = this.document._source;
    return [
      this.nameField(),
      formGroup("Type", select({ script: "Script", chat: "Chat" }, type, { name: "type" })),
      el("textarea", { name: "command", rows: 12, "aria-label": "Command" }, String(command)),
      this.footer(),
    ];
  }
}

/** A field for each of the model's, with the labels that the system gives them. */
export class RegionBehaviorConfig extends CoreSheet {
  protected override async _renderHTML(): Promise<Node[]> {
    const { _model: model, _source: source } = this.document;
    const fields = Object.values(model?.schema.fields ?? {}).map((field) =>
      toFormGroup(field, { value: model?._source[field.name], rootId: this.id }),
    );
    const disabled = el("input", { type: "checkbox", name: "disabled", checked: !!source.disabled });
    return [formGroup("Disabled", disabled), ...fields, this.footer()];
  }
}

export class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 720, height: 640 } };

  protected override _renderHTML(): Promise<Node[]> {
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    return Promise.all(
      pages.map(async (page) => {
        const content = parseHTML(
          await TextEditor.enrichHTML(page.text.content ?? "", { secrets: page.isOwner, relativeTo: page }),
        );
        return el(
          "article",
          { class: "journal-entry-page", "data-page-id": page.id },
          el("h1", {}, page.name),
          el("section", { class: "journal-page-content" }, content),
        );
      }),
    );
  }

  protected override async _onRender(_context: Data, { pageId }: Data): Promise<void> {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}

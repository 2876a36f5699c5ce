/** A small window that asks one question: some controls, and a row of buttons. */
import { dequal } from "dequal/lite";
import { templatePath } from "../../constants";
import { errorText } from "../../text/notify";
import { HandlebarsApp } from "../base";
import { FORM_TEMPLATES, FormBuilder } from "./builder";
import { checkValue, type Control, type Controls, type Values } from "./controls";
import { folded, type FoldedControls } from "./view";

export interface Question {
  title: string;
  text?: string;
  /** Called again after each change, since one answer can call for other controls. */
  controls?(values: Values): Controls;
  /**
   * A button's label is `ORDEAL.Form.button.<key>`, and Enter presses the first. It receives a key for each control on
   * show, even a blank one. If it throws, or returns `false`, the form stays open.
   */
  buttons: Record<string, (values: Values) => unknown>;
}

interface QuestionContext extends FoldedControls {
  text?: string;
  buttons: string[];
  error: string;
}

function blankValue({ type }: Control): unknown {
  if (type === "boolean") return false;
  return ["many", "tags", "list"].includes(type) ? [] : undefined;
}

class QuestionForm extends HandlebarsApp<QuestionContext> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ordeal", "ordeal-form"],
    // It sits near the top, since it grows downwards as it is filled in.
    position: { width: 420, top: 64 },
  };

  static PARTS = { form: { template: templatePath("forms/form"), templates: FORM_TEMPLATES } };

  #controls: Control[] = [];
  #draft: Values = {};
  #error = "";
  #isBusy = false;

  readonly #builder: FormBuilder = new FormBuilder(this, {
    controls: () => this.#controls,
    read: () => this.#draft,
    write: (draft) => {
      this.#draft = draft;
      this.#updateControls();
    },
  });

  constructor(
    private readonly question: Question,
    private readonly onClosed: () => void,
  ) {
    super();
    this.#updateControls();
  }

  override get title(): string {
    return this.question.title;
  }

  /** A control that appears takes its initial value, which may in turn call for further controls. */
  #updateControls(): void {
    const controls = this.question.controls?.(this.#draft).filter((control) => !!control) ?? [];
    const draft: Values = {};
    for (const { id, initial } of controls) {
      const wasShown = this.#controls.some((shown) => shown.id === id && dequal(shown.initial, initial));
      const value = wasShown ? this.#draft[id] : initial;
      if (value !== undefined) draft[id] = value;
    }
    const isSettled = dequal(draft, this.#draft);
    this.#controls = controls;
    this.#draft = draft;
    if (!isSettled) this.#updateControls();
  }

  #checkedAnswers(): Values {
    const answers: Values = {};
    for (const control of this.#controls) {
      const value = this.#draft[control.id] ?? blankValue(control);
      if (control.type !== "group" && control.type !== "list") checkValue(control, value);
      answers[control.id] = value;
    }
    return answers;
  }

  protected override async _prepareContext(): Promise<QuestionContext> {
    return {
      text: this.question.text,
      ...folded(this.#builder.views()),
      buttons: Object.keys(this.question.buttons),
      error: this.#error,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#builder.listen();
    // The browser's own validation would not speak Foundry's language, nor reach a field that is folded away.
    this.element.toggleAttribute("novalidate", true);
    const first = this.element.querySelector<HTMLElement>(".ordeal-question :is(input, select, button)");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  protected override async _onSubmitForm(_config: unknown, event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const press = this.question.buttons[event.submitter?.dataset.button ?? ""];
      const result = await press?.(this.#checkedAnswers());
      if (result !== false) await this.close();
    } catch (error) {
      this.#error = errorText(error);
      await this.render();
    } finally {
      this.#isBusy = false;
    }
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.onClosed();
  }
}

const formsByTitle = new Map<string, QuestionForm>();

/** Shows a form, and resolves when it has closed. It replaces one of the same title, so a double click opens only one. */
export function ask(question: Question): Promise<void> {
  return new Promise((resolve, reject) => {
    const { title } = question;
    const form = new QuestionForm(question, () => {
      if (formsByTitle.get(title) === form) formsByTitle.delete(title);
      resolve();
    });
    formsByTitle.get(title)?.close().catch(reject);
    formsByTitle.set(title, form);
    form.render({ force: true }).catch(reject);
  });
}

import { templatePath } from "../../constants";
import { errorText } from "../../text/notify";
import { HandlebarsApp } from "../base";
import { checkValue, chosen, type Control, inUnits, readControl, UNITS, type Values } from "./controls";
import { patchParts } from "./patch";

export interface Question {
  title: string;
  text?: string;
  /** Called again after each change, since one answer can call for other controls. */
  controls?(values: Values): (Control | false | undefined)[];
  /** By the ids of their words; Enter presses the first. A throw, or `false`, keeps the form open. */
  buttons: Record<string, (values: Values) => unknown>;
}

function display(control: Control): object {
  const { type, initial, choices, required, blank } = control;
  const span = type === "seconds" ? inUnits(Number(initial ?? UNITS.hours)) : undefined;
  return {
    ...control,
    value: span && initial !== undefined ? span.count : initial,
    blank: blank ?? (!(required && initial) && "—"),
    choices: choices && chosen(choices, initial),
    units: span && Object.entries(UNITS).map(([id, size]) => ({ id, size, isChosen: id === span.unit })),
  };
}

class QuestionForm extends HandlebarsApp {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ordeal", "ordeal-form"],
    // Near the top, since it grows downwards as it is filled in.
    position: { width: 420, top: 64 },
  };

  static PARTS = { form: { template: templatePath("forms/form"), templates: [templatePath("forms/control")] } };

  #controls: Control[] = [];
  #values: Values = {};
  #error = "";
  #isBusy = false;

  constructor(
    private readonly question: Question,
    private readonly done: () => void,
  ) {
    super();
  }

  override get title(): string {
    return this.question.title;
  }

  protected override async _prepareContext(): Promise<object> {
    const { text, buttons } = this.question;
    this.#controls = this.question.controls?.(this.#values).filter((control) => !!control) ?? [];
    const [common, rare] = [false, true].map((wanted) =>
      this.#controls.filter(({ isRare = false }) => isRare === wanted).map(display),
    );
    return { rootId: this.id, text, common, rare, buttons: Object.keys(buttons), error: this.#error };
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: object): void {
    super._replaceHTML(patchParts(result, content), content, options);
  }

  protected override async _onFirstRender(): Promise<void> {
    // Our own check names the field in the user's language, and reaches those that are folded away.
    this.element.toggleAttribute("novalidate", true);
    const first = this.element.querySelector<HTMLElement>(".ordeal-question :is(input, select, button)");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  #read(): void {
    const data = new FormData(this.element as HTMLFormElement);
    this.#values = Object.fromEntries(this.#controls.map((control) => [control.id, readControl(data, control)]));
  }

  protected override _onChangeForm(): void {
    this.#read();
    void this.render();
  }

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#read();
    try {
      for (const control of this.#controls) checkValue(control, this.#values[control.id]);
      const press = this.question.buttons[(event as SubmitEvent).submitter?.dataset.button ?? ""];
      if ((await press?.(this.#values)) !== false) await this.close();
    } catch (error) {
      this.#error = errorText(error);
      await this.render();
    }
    this.#isBusy = false;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.done();
  }
}

const showing = new Map<string, QuestionForm>();

/** Shows a form, and resolves when it has closed. It replaces one of the same title, so a double click opens one. */
export function ask(question: Question): Promise<void> {
  return new Promise((resolve, reject) => {
    const { title } = question;
    const form = new QuestionForm(question, () => {
      if (showing.get(title) === form) showing.delete(title);
      resolve();
    });
    void showing.get(title)?.close();
    showing.set(title, form);
    form.render({ force: true }).catch(reject);
  });
}

import { VISIBILITIES } from "../../compat";
import { templatePath } from "../../constants";
import { type Choices, chosenCheck, defaultChoices, type RollPlan } from "../../flows/roll-plan";
import type { RollOptions } from "../../flows/roll";
import { requirePossible } from "../../dice/throw";
import { requireFaces } from "../../engine";
import { attempt } from "../../text/notify";
import { HandlebarsApp } from "../base";
import { rollContext } from "./context";

/** Shows each line of a roll with the exact odds, and lets the roller switch lines off or type what real dice gave. */
export class RollDialog extends HandlebarsApp {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ordeal", "ordeal-roll"],
    position: { width: 480 },
    form: { handler: RollDialog.#submit, closeOnSubmit: false },
  };

  static PARTS = {
    lines: { template: templatePath("roll/lines") },
    choices: { template: templatePath("roll/choices") },
  };

  #choices: Choices;

  private constructor(
    private readonly plan: RollPlan,
    private readonly answer: (choices?: Choices) => void,
  ) {
    super();
    this.#choices = defaultChoices(plan);
  }

  /** Resolves to what was chosen, or to nothing if the dialog is closed. */
  static ask(plan: RollPlan): Promise<Choices | undefined> {
    // A check that cannot be made is refused before a window opens for it.
    if (plan.request) chosenCheck(plan.request, defaultChoices(plan));
    return new Promise((resolve, reject) => void new RollDialog(plan, resolve).render({ force: true }).catch(reject));
  }

  override get title(): string {
    return this.plan.title;
  }

  protected override async _prepareContext(): Promise<never> {
    return { ...rollContext(this.plan, this.#choices), id: this.id } as never;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => {
      this.#read();
      void this.render({ parts: ["lines"] });
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.answer();
  }

  #read(): Choices {
    const data = new FormData(this.element as HTMLFormElement);
    const text = (name: string): string | undefined => String(data.get(name) ?? "").trim() || undefined;
    const number = (name: string): number | undefined =>
      text(name) === undefined ? undefined : Math.trunc(Number(text(name)));
    const [result, faces] = [number("result"), text("faces")?.match(/\d+/g)?.map(Number)];
    const unticked = this.element.querySelectorAll<HTMLInputElement>("input[name=line]:not(:checked)");
    return (this.#choices = {
      roller: this.plan.rollers[number("roller") ?? 0] ?? this.plan.rollers[0],
      pastView: this.plan.pastView,
      visibility: VISIBILITIES.find((id) => id === text("visibility")) ?? this.#choices.visibility,
      tags: data.getAll("tag").map(String),
      off: [...unticked].map(({ value }) => value),
      trait: text("trait"),
      entry: text("entry"),
      situation: Math.max(-99, Math.min(99, number("situation") ?? 0)),
      tn: number("tn"),
      typed:
        result !== undefined || text("faces")
          ? { result, faces: faces ?? (result === undefined ? [] : undefined) }
          : undefined,
    });
  }

  static async #submit(this: RollDialog): Promise<void> {
    await attempt(async () => {
      const choices = this.#read();
      const { dice, request } = this.plan;
      if (dice && choices.typed?.faces) requireFaces(choices.typed.faces, dice.sides, dice.count);
      if (request && choices.typed?.result !== undefined) {
        const { view, check } = chosenCheck(request, choices);
        requirePossible(view, check, choices.typed.result);
      }
      this.answer(choices);
      await this.close();
    });
  }
}

/** A flow opens the dialog through these options. A quick roll skips it. */
export function rollOptions(isQuick: boolean): RollOptions {
  return isQuick ? {} : { ask: RollDialog.ask };
}

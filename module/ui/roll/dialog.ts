import { templatePath } from "../../constants";
import { findActor } from "../../data/creature";
import { requirePossible } from "../../dice/throw";
import { OrdealError, requireFaces } from "../../engine";
import type { RollOptions } from "../../flows/roll";
import { checkTitle, type Choices, chosenCheck, defaultChoices, type RollPlan } from "../../flows/roll-plan";
import { attempt, errorText } from "../../text/notify";
import { HandlebarsApp } from "../base";
import { isControl } from "../morph";
import { type CheckContext, checkContext, type PlanContext, planContext } from "./context";
import { Entries } from "./entries";

interface DialogContext extends PlanContext {
  check?: CheckContext;
  /** Why the roll cannot be made as things stand. */
  refusal?: string;
}

type Answer = (choices?: Choices) => void;

const openDialogs = new Map<string, RollDialog>();

function keyOf({ key, title, rollers }: RollPlan): string {
  return key ?? [title, ...rollers.map(({ uuid }) => uuid)].join();
}

/** Shows each line of a roll with the exact odds, and lets the roller switch lines off or type what real dice gave. */
export class RollDialog extends HandlebarsApp<DialogContext> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ordeal", "ordeal-roll"],
    // It sits near the top, since it grows downwards as lines are added.
    position: { width: 500, top: 64 },
    form: { handler: RollDialog.#submit, closeOnSubmit: false },
  };

  static PARTS = {
    dialog: {
      template: templatePath("roll/dialog"),
      templates: ["roll/traits", "roll/targets", "roll/lines", "roll/choices", "forms/options"].map(templatePath),
    },
  };

  readonly #entries: Entries;
  /** The last check that could be made. It stays on show beside a refusal, so that the entry at fault can be mended. */
  #check?: CheckContext;

  private constructor(
    private plan: RollPlan,
    private answer: Answer,
  ) {
    super();
    this.#entries = new Entries(plan);
  }

  /** Resolves to what was chosen, or to nothing if the dialog is closed or the same roll is asked for again. */
  static ask(plan: RollPlan): Promise<Choices | undefined> {
    // A check that cannot be made is refused before a window opens for it.
    if (plan.request) chosenCheck(plan.request, defaultChoices(plan), plan.targets?.[0]);
    return new Promise((resolve, reject) => {
      const open = openDialogs.get(keyOf(plan));
      if (open) open.#takeOver(plan, resolve);
      const dialog = open ?? new RollDialog(plan, resolve);
      openDialogs.set(keyOf(plan), dialog);
      dialog.#show().catch((error: unknown) => {
        reject(error);
        dialog.#finish();
      });
    });
  }

  /** Draws every open dialog again, and closes those whose roller is gone. */
  static refreshAll(): void {
    for (const dialog of openDialogs.values()) {
      const isRollerGone = dialog.plan.rollers.every(({ uuid }) => !findActor(uuid));
      void (isRollerGone ? dialog.close() : dialog.render());
    }
  }

  override get title(): string {
    return this.plan.title;
  }

  #takeOver(plan: RollPlan, answer: Answer): void {
    this.answer();
    this.plan = plan;
    this.answer = answer;
    this.#entries.restart(plan);
  }

  async #show(): Promise<void> {
    await this.render({ force: true, window: { title: this.title } });
    // The window may have closed meanwhile.
    this.element?.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  #finish(choices?: Choices): void {
    if (openDialogs.get(keyOf(this.plan)) === this) openDialogs.delete(keyOf(this.plan));
    this.answer(choices);
  }

  protected override async _prepareContext(): Promise<DialogContext> {
    const { plan } = this;
    const context = planContext(plan, this.#entries.visibility);
    try {
      this.#check = plan.request && checkContext(plan, plan.request, this.#entries.choices(), this.#entries.target);
      return { ...context, check: this.#check };
    } catch (error) {
      if (!(error instanceof OrdealError)) throw error;
      return { ...context, check: this.#check, refusal: errorText(error) };
    }
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", (event) => this.#onInput(event));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#finish();
  }

  #onInput({ target }: Event): void {
    if (!isControl(target)) return;
    const { name, value } = target;
    if (name === "attribute" || name === "trait") return this.#onTraitsChosen();
    this.#entries.enter({ name, value, checked: target.matches(":checked") });
    void this.render();
  }

  #onTraitsChosen(): void {
    const fields = this.element.querySelectorAll<HTMLInputElement>("[name=attribute]:checked, [name=trait]");
    const traits = [...new Set([...fields].map(({ value }) => value))].filter(Boolean);
    this.#entries.chooseTraits(traits);
    const title = this.plan.hasFreeTraits ? checkTitle(this.plan.rollers[0], { traits }) : this.title;
    void this.render({ window: { title } });
  }

  /** Refuses what could not be rolled against every target, and what no real dice could have given. */
  #requireSound(choices: Choices): void {
    const { dice, request, targets = [] } = this.plan;
    if (dice && choices.typed?.faces) requireFaces(choices.typed.faces, dice.sides, dice.count);
    if (!request) return;
    for (const target of targets.length > 0 ? targets : [undefined]) {
      const { view, check } = chosenCheck(request, choices, target);
      if (choices.typed?.result !== undefined) requirePossible(view, check, choices.typed.result);
    }
  }

  static async #submit(this: RollDialog): Promise<void> {
    await attempt(async () => {
      const choices = this.#entries.choices();
      this.#requireSound(choices);
      this.#finish(choices);
      await this.close();
    });
  }
}

/** A flow opens the dialog through these options. A quick roll skips it. */
export function rollOptions(isQuick: boolean): RollOptions {
  return isQuick ? {} : { ask: RollDialog.ask };
}

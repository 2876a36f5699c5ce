import { FORMAT, iconPath, templatePath } from "../../constants";
import { type ConditionData, conditionOf } from "../../data/condition-item";
import { itemData } from "../../data/homebrew-item";
import { type Homebrew, keyOf } from "../../formats/homebrew";
import { attempt } from "../../text/notify";
import { problemText } from "../../text/problems";
import { conditionName, conditionText, rulesetName } from "../../text/terms";
import { HandlebarsItemSheet } from "../base";
import { FORM_TEMPLATES } from "../forms/builder";
import type { ChoiceGroup } from "../forms/choices";
import { rebaseDraft } from "./drafts";
import { Editor, type EditorContext } from "./editor";
import { builtInChoices, copyOf, createAndOpen } from "./world";

interface ConditionContext {
  name: string;
  icon: string;
  ruleset: string;
  condition: string;
  text: string;
  /** Why the stored definition cannot be read. */
  damage: string[];
  canCopy: boolean;
  /** What an empty item can start from. */
  builtIns?: ChoiceGroup[];
  editor?: EditorContext;
}

type CoreContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = Parameters<InstanceType<typeof HandlebarsItemSheet>["_prepareContext"]>[0];
type RenderArguments = Parameters<InstanceType<typeof HandlebarsItemSheet>["_onRender"]>;

const EDITOR_HEIGHT = 720;

/** The sheet of a `condition` item: an editor for a GM's homebrew, and the text of any other. */
export class ConditionSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["ordeal", "ordeal-definition"],
    position: { width: 720 },
    window: { resizable: true },
    form: { handler: (): void => undefined },
  };

  static PARTS = {
    body: {
      template: templatePath("homebrew/sheet"),
      templates: [...FORM_TEMPLATES, templatePath("homebrew/picker")],
    },
    footer: { template: templatePath("homebrew/footer") },
  };

  readonly #editor: Editor = new Editor(this, this.document);
  #isSized = false;

  get #data(): ConditionData {
    const data = conditionOf(this.document);
    if (!data) throw new Error("This sheet is registered only for condition items.");
    return data;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<CoreContext & ConditionContext> {
    const { ruleset, condition, definition, homebrew, parsed, isInWorld, format } = this.#data;
    const canEdit = game.user.isGM && isInWorld && format <= FORMAT;
    const draft = canEdit ? this.#editor.current : undefined;
    const isBuiltIn = !definition && condition !== "";
    const storedName = isBuiltIn ? conditionName(ruleset, condition) : this.document.name;
    return {
      ...(await super._prepareContext(options)),
      name: draft?.name ?? storedName,
      icon: iconPath(draft ? draft.icon : (this.document.img ?? undefined)),
      ruleset: rulesetName(draft?.ruleset ?? ruleset),
      condition,
      text: isBuiltIn ? conditionText(ruleset, condition) : (homebrew?.description ?? ""),
      damage: parsed.problems.map(problemText),
      canCopy: game.user.isGM && (isBuiltIn || (homebrew !== undefined && !isInWorld)),
      builtIns: canEdit && !draft && !isBuiltIn ? builtInChoices(ruleset) : undefined,
      editor: draft && this.#editor.context(draft),
    };
  }

  protected override async _onFirstRender(...args: RenderArguments): Promise<void> {
    await super._onFirstRender(...args);
    this.#editor.form.listen();
  }

  /** The window fits its text until it holds the editor. Then its height is fixed, so that Save stays in one place. */
  protected override async _onRender(...args: RenderArguments): Promise<void> {
    await super._onRender(...args);
    if (this.#isSized || !this.element.querySelector(".ordeal-editor")) return;
    this.#isSized = true;
    this.setPosition({ height: EDITOR_HEIGHT });
  }

  protected override _toggleDisabled(): void {
    // Foundry would disable the copy button of an item in a locked compendium. Nothing else is drawn for such an item.
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    void attempt(async () => {
      await this.#act(target.dataset);
      await this.render();
      // The window may have closed meanwhile.
      if (target.dataset.action === "section") this.element?.querySelector(".ordeal-scroll")?.scrollTo(0, 0);
      if (!target.isConnected) this.element?.querySelector<HTMLElement>("nav [aria-pressed=true]")?.focus();
    });
  }

  async #act({ action, section = "", index }: DOMStringMap): Promise<void> {
    const { ruleset, condition, homebrew } = this.#data;
    switch (action) {
      case "section":
        this.#editor.section = section;
        return;
      case "reveal":
        return this.#editor.revealProblem(Number(index));
      case "startBlank":
        return this.#editor.start({ name: this.document.name, ruleset, counting: "sum" } as Homebrew);
      case "startCopy":
        return this.#editor.start(copyOf(this.element.querySelector("select")?.value ?? ""));
      case "copy":
        return createAndOpen(itemData(homebrew ?? copyOf(keyOf({ ruleset, id: condition }))));
      case "revert":
        return this.#editor.start();
      case "overwrite":
        rebaseDraft(this.document);
        return this.#editor.save();
      case "save":
        return this.#editor.save();
    }
  }
}

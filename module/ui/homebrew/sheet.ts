import { templatePath } from "../../constants";
import { attempt } from "../../text/notify";
import { HandlebarsItemSheet } from "../base";
import { Editor } from "./editor";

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
      templates: ["control", "options", "picker"].map((name) => templatePath(`homebrew/${name}`)),
      scrollable: [".ordeal-scroll"],
    },
    footer: { template: templatePath("homebrew/footer") },
  };

  readonly #editor: Editor = new Editor(this);
  #isSized = false;

  protected override async _prepareContext(options: never): Promise<never> {
    return { ...(await super._prepareContext(options)), ...this.#editor.context() } as never;
  }

  /** The window fits its text, until it holds the editor. That scrolls, so Save stays where it is. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    if (this.#isSized || !this.element.querySelector(".ordeal-editor")) return;
    this.#isSized = true;
    this.setPosition({ height: 720 });
  }

  /** A compendium's sheet is locked, and its one button changes nothing in the compendium. */
  protected override _toggleDisabled(): void {
    // Nothing that could change the item is drawn for a user who may not.
  }

  protected override _onChangeForm(_: unknown, { target }: Event): void {
    this.#editor.onChange(target as HTMLElement);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void attempt(() => this.#editor.act(target.dataset));
  }
}

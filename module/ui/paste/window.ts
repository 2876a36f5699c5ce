/** Takes pasted text, and then shows what was read beside it, to be mended before it is saved. */
import { templatePath } from "../../constants";
import { saveEntries } from "../../flows/paste";
import { TEXT_LIMITS } from "../../formats/text";
import { errorText, notify } from "../../text/notify";
import { listOf, t } from "../../text/terms";
import { HandlebarsApp } from "../base";
import { FORM_TEMPLATES, FormBuilder } from "../forms/builder";
import { folded, type FoldedControls } from "../forms/view";
import { Review, type ReviewContext } from "./review";

interface PasteContext {
  rootId: string;
  limit: number;
  error: string;
  review?: ReviewContext & { form: FoldedControls };
}

export class PasteWindow extends HandlebarsApp<PasteContext> {
  static override DEFAULT_OPTIONS = {
    classes: ["ordeal", "ordeal-paste"],
    window: { icon: "fa-solid fa-paste", resizable: true },
    position: { width: 940, height: 660 },
  };

  static PARTS = { paste: { template: templatePath("paste/window"), templates: FORM_TEMPLATES } };

  /** It outlives a return to the text, so that reading the same text again loses nothing that was mended. */
  #review: Review | undefined;
  #isReviewing = false;
  #isSaving = false;
  #error = "";

  readonly #builder: FormBuilder = new FormBuilder(this, {
    controls: (draft) => this.#review?.controls(draft) ?? [],
    read: () => this.#review?.drafts[this.#review.shown] ?? {},
    write: (draft) => {
      this.#review?.drafts.splice(this.#review.shown, 1, draft);
      this.#error = "";
    },
  });

  /** A window that is given text starts at its review. */
  constructor(
    readonly actor: Actor | undefined,
    private text = "",
  ) {
    super();
    if (text) this.#read();
  }

  override get title(): string {
    return this.actor ? t("ORDEAL.Paste.titleFor", { name: this.actor.name }) : t("ORDEAL.Paste.title");
  }

  protected override async _prepareContext(): Promise<PasteContext> {
    const review = this.#isReviewing ? this.#review : undefined;
    return {
      rootId: this.id,
      limit: TEXT_LIMITS.characters,
      error: this.#error,
      review: review && { ...review.context(), form: folded(this.#builder.views()) },
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#builder.listen();
    this.#enterStep();
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void this.#press(target.dataset);
  }

  get #textBox(): HTMLTextAreaElement | null {
    return this.element?.querySelector("textarea.ordeal-paste-text") ?? null;
  }

  /** The text is set here, since a template would indent its lines. */
  #enterStep(): void {
    if (this.#textBox) this.#textBox.value = this.text;
    (this.#textBox ?? this.element?.querySelector<HTMLElement>("[data-action=import]"))?.focus();
  }

  async #press({ action, index }: DOMStringMap): Promise<void> {
    if (this.#isSaving) return;
    this.#error = "";
    this.text = this.#textBox?.value ?? this.text;
    if (action === "read") this.#read();
    else if (action === "back") this.#isReviewing = false;
    else if (action === "show" && this.#review) this.#review.shown = Number(index);
    else if (action === "import" && (await this.#save())) return;
    await this.render();
    if (action !== "show") this.#enterStep();
  }

  #read(): void {
    try {
      if (this.#review?.text !== this.text) this.#review = new Review(this.text, this.actor);
      this.#isReviewing = true;
    } catch (error) {
      this.#error = errorText(error);
    }
  }

  async #save(): Promise<boolean> {
    this.#isSaving = true;
    try {
      const documents = await saveEntries(this.#review?.entries() ?? []);
      notify("info", t("ORDEAL.Paste.done", { names: listOf(documents.map(({ name }) => name)) }));
      await this.close();
      return true;
    } catch (error) {
      this.#error = errorText(error);
      this.#isSaving = false;
      return false;
    }
  }
}

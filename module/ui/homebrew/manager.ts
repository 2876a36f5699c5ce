import { dequal } from "dequal/lite";
import { iconPath, templatePath } from "../../constants";
import { conditionOf, homebrewDefinitions } from "../../data/condition-item";
import { itemData } from "../../data/homebrew-item";
import { OrdealError } from "../../engine";
import { type Homebrew, type Step, withDependencies, writeHomebrew } from "../../formats/homebrew";
import { attempt, notify } from "../../text/notify";
import { problemText } from "../../text/problems";
import { listOf, t } from "../../text/terms";
import { HandlebarsApp } from "../base";
import { planFor, runImport } from "./import";
import { type ImportContext, importContext, type ListingContext, listingContext } from "./manager-context";
import { readFile } from "./read-file";
import { copyOf, createAndOpen } from "./world";

/** A file that was read, and waits for the GM to confirm it. */
interface PendingImport {
  name: string;
  conditions: readonly Homebrew[];
  steps: Step[];
  errors: string[];
}

interface ManagerContext extends Partial<ListingContext> {
  rootId: string;
  pending?: ImportContext;
}

function plannedImport(name: string, conditions: readonly Homebrew[]): PendingImport {
  const { steps, problems } = planFor(conditions);
  return { name, conditions, steps, errors: problems.map(problemText) };
}

function refusedImport(name: string, errors: readonly unknown[]): PendingImport {
  return { name, conditions: [], steps: [], errors: errors.map(problemText) };
}

async function readImport(file: File): Promise<PendingImport> {
  try {
    const { conditions, problems } = await readFile(file);
    return problems.length > 0 ? refusedImport(file.name, problems) : plannedImport(file.name, conditions);
  } catch (error) {
    return refusedImport(file.name, [error]);
  }
}

function download(name: string, conditions: readonly Homebrew[]): void {
  foundry.utils.saveDataToFile(writeHomebrew(conditions), "application/json", `ordeal-${name}.json`);
}

/** The file also holds the homebrew that the condition names, without which it could not be imported. */
function exportOne(item: Item): void {
  const homebrew = conditionOf(item)?.homebrew;
  if (!homebrew) return;
  const conditions = withDependencies(homebrew, homebrewDefinitions());
  download(homebrew.id, conditions);
  const others = conditions.slice(1).map(({ name }) => name);
  if (others.length > 0) notify("info", t("ORDEAL.Homebrew.exportedWith", { names: listOf(others) }));
}

async function confirmDeletion(item: Item): Promise<void> {
  const question = t("ORDEAL.Homebrew.confirmDelete", { name: item.name });
  const isConfirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "ORDEAL.Homebrew.delete" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  });
  if (isConfirmed) await item.delete();
}

/** Lists the world's homebrew, and exports and imports it. */
export class HomebrewManager extends HandlebarsApp<ManagerContext> {
  static override DEFAULT_OPTIONS = {
    id: "ordeal-homebrew",
    classes: ["ordeal", "ordeal-homebrew"],
    tag: "form",
    position: { width: 620, height: 520 },
    window: { title: "ORDEAL.Homebrew.title", resizable: true },
  };

  static PARTS = {
    body: {
      template: templatePath("homebrew/manager"),
      templates: ["homebrew/import", "homebrew/picker", "forms/options"].map(templatePath),
      scrollable: [".ordeal-scroll"],
    },
  };

  #pending?: PendingImport;
  #isWriting = false;

  protected override async _prepareContext(): Promise<ManagerContext> {
    if (!game.user.isGM) throw new OrdealError("gmOnly");
    if (!this.#pending) return { rootId: this.id, ...listingContext() };
    const { name, steps, errors } = this.#pending;
    return { rootId: this.id, pending: importContext(name, steps, errors) };
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    const file = (target as HTMLInputElement).files?.[0];
    if (file) void attempt(async () => this.#show(await readImport(file)));
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void attempt(() => this.#act(target.dataset));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#pending = undefined;
  }

  #act({ action, item: id = "" }: DOMStringMap): unknown {
    const item = game.items.get(id);
    switch (action) {
      case "create":
        return createAndOpen({ name: t("ORDEAL.Homebrew.newName"), img: iconPath() });
      case "startCopy":
        return createAndOpen(itemData(copyOf(this.element.querySelector("select")?.value ?? "")));
      case "edit":
        return item?.sheet?.render(true);
      case "delete":
        return item ? confirmDeletion(item) : undefined;
      case "export":
        return item ? exportOne(item) : download("homebrew", homebrewDefinitions());
      case "choose":
        return this.element.querySelector<HTMLElement>("[type=file]")?.click();
      case "import":
        return this.#import();
      case "back":
        return this.#show();
      default:
        return undefined;
    }
  }

  /** Shows an import, or with none the list of conditions. */
  async #show(pending?: PendingImport): Promise<void> {
    this.#pending = pending;
    await this.render();
    this.element?.querySelector<HTMLElement>("[data-first]")?.focus();
  }

  async #import(): Promise<void> {
    if (!this.#pending || this.#isWriting) return;
    // The world may have changed since the GM was shown the plan.
    const pending = plannedImport(this.#pending.name, this.#pending.conditions);
    if (pending.errors.length > 0 || !dequal(pending.steps, this.#pending.steps)) {
      notify("warn", t("ORDEAL.Homebrew.import.stale"));
      return this.#show(pending);
    }
    this.#isWriting = true;
    try {
      await runImport(pending.steps);
      notify("info", t("ORDEAL.Homebrew.import.done", { name: pending.name }));
      await this.#show();
    } catch (error) {
      await this.#show({ ...pending, errors: [problemText(error)] });
    } finally {
      this.#isWriting = false;
    }
  }
}

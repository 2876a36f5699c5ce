import { dequal } from "dequal/lite";
import { iconPath, templatePath } from "../../constants";
import { conditionOf, homebrewItems } from "../../data/condition-item";
import { itemData, problemsAmong } from "../../data/homebrew-item";
import { problemText } from "../../text/problems";
import { contextOf } from "../../data/world-rules";
import { OrdealError } from "../../engine";
import { FILE_LIMITS, type Homebrew, keyOf, type Plan, writeHomebrew } from "../../formats/homebrew";
import { setting } from "../../settings";
import { attempt, notify } from "../../text/notify";
import { listOf, rulesetName, t } from "../../text/terms";
import { HandlebarsApp } from "../base";
import { readFile } from "./read-file";
import { pathLabel } from "./words";
import { bearers, builtIns, copyOf, createAndOpen, planFor, runImport } from "./world";

const ERRORS_SHOWN = 20;

/** A file that was read, and waits for the GM's word. */
interface Pending extends Plan {
  name: string;
  errors: string[];
}

/** Lists the world's homebrew, and exports and imports it. */
export class HomebrewManager extends HandlebarsApp {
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
      templates: ["import", "options", "picker"].map((name) => templatePath(`homebrew/${name}`)),
      scrollable: [".ordeal-scroll"],
    },
  };

  #pending?: Pending;
  #isWriting = false;

  protected override async _prepareContext(): Promise<never> {
    if (!game.user.isGM) throw new OrdealError("gmOnly");
    const context = this.#pending ? { pending: this.#preview(this.#pending) } : this.#listing();
    return { ...context, rootId: this.id } as never;
  }

  #listing(): object {
    const [defined, held] = [homebrewItems(), bearers()];
    const rows = game.items.contents.flatMap((item) => {
      const data = conditionOf(item);
      // An item that only points at a built-in condition is no homebrew.
      if (!data || (data.condition && !data.definition)) return [];
      const others = [...defined].flatMap(([other, homebrew]) => (other === item ? [] : homebrew));
      const [problem] = problemsAmong(data, others);
      return {
        id: item.id,
        name: item.name,
        icon: item.img ?? iconPath(),
        condition: data.condition,
        ruleset: rulesetName(data.ruleset),
        isDefined: defined.has(item),
        problem: problem && problemText(problem),
        bearers: listOf([...(held.get(keyOf({ ruleset: data.ruleset, id: data.condition })) ?? [])]),
      };
    });
    const orphans = [...held].flatMap(([key, names]) => {
      const [ruleset = "", id = ""] = key.split("/");
      return contextOf(ruleset).definitions.has(id) ? [] : t("ORDEAL.Homebrew.kept", { id, names: listOf([...names]) });
    });
    rows.sort((a, b) => a.name.localeCompare(b.name));
    return { rows, orphans, canExport: defined.size > 0, builtIns: builtIns(setting("ruleset")), limits: FILE_LIMITS };
  }

  #preview({ name, steps, errors }: Pending): object {
    const rows = steps.map(({ homebrew, status, fields }) => ({
      ...homebrew,
      status,
      ruleset: rulesetName(homebrew.ruleset),
      fields: listOf(fields.map((field) => pathLabel([field]))),
    }));
    const writes = steps.filter(({ status }) => status !== "unchanged").length;
    return {
      name,
      rows,
      writes,
      errors: errors.slice(0, ERRORS_SHOWN),
      more: Math.max(0, errors.length - ERRORS_SHOWN),
    };
  }

  async #show(pending?: Pending): Promise<void> {
    this.#pending = pending;
    await this.render();
    this.element?.querySelector<HTMLElement>("[data-first]")?.focus();
  }

  #plan(name: string, conditions: readonly Homebrew[]): Pending {
    const plan = planFor(conditions);
    return { ...plan, name, errors: plan.problems.map(problemText) };
  }

  async #read(file: File): Promise<Pending> {
    const refused = (errors: unknown[]): Pending => ({
      name: file.name,
      steps: [],
      problems: [],
      errors: errors.map(problemText),
    });
    try {
      const { conditions, problems } = await readFile(file);
      return problems.length > 0 ? refused(problems) : this.#plan(file.name, conditions);
    } catch (error) {
      return refused([error]);
    }
  }

  protected override _onChangeForm(_: unknown, { target }: Event): void {
    const file = (target as HTMLInputElement).files?.[0];
    if (file) void attempt(async () => this.#show(await this.#read(file)));
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void attempt(() => this.#act(target.dataset));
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
        return item && confirmDeletion(item);
      case "export":
        return download(item);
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

  async #import(): Promise<void> {
    if (!this.#pending || this.#isWriting) return;
    const { name, steps } = this.#pending;
    const plan = this.#plan(
      name,
      steps.map(({ homebrew }) => homebrew),
    );
    if (plan.errors.length > 0 || !dequal(plan.steps, steps)) {
      notify("warn", t("ORDEAL.Homebrew.import.stale"));
      return this.#show(plan);
    }
    this.#isWriting = true;
    try {
      await runImport(plan);
      notify("info", t("ORDEAL.Homebrew.import.done", { name }));
      await this.#show();
    } catch (error) {
      await this.#show({ ...plan, errors: [problemText(error)] });
    } finally {
      this.#isWriting = false;
    }
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#pending = undefined;
  }
}

/** Saves one item's condition as a file, or else all. */
function download(only?: Item): void {
  const conditions = [...homebrewItems()].flatMap(([item, homebrew]) => (only && item !== only ? [] : homebrew));
  const name = only ? conditions[0]?.id : "homebrew";
  foundry.utils.saveDataToFile(writeHomebrew(conditions), "application/json", `ordeal-${name}.json`);
}

async function confirmDeletion(item: Item): Promise<void> {
  const content = `<p>${foundry.utils.escapeHTML(t("ORDEAL.Homebrew.confirmDelete", { name: item.name }))}</p>`;
  const window = { title: "ORDEAL.Homebrew.delete" };
  if (await foundry.applications.api.DialogV2.confirm({ window, content })) await item.delete();
}

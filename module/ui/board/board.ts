import { sendRolls } from "../../writer/send";
import { templatePath } from "../../constants";
import { creatureOf, isCreature } from "../../data/creature";
import { contextOf } from "../../data/world-rules";
import { isAvailable } from "../../engine";
import { attempt, notify } from "../../text/notify";
import { matchesCondition, matchesText, prepareSearch } from "../../text/search";
import { actorName, conditionName, rulesetName, t } from "../../text/terms";
import { addWithDetails } from "../forms/commands";
import { clearAll, dataOf, onEdit, playingBy, runEdit, within } from "../hud/edits";
import { draw } from "../hud/draw";
import { type Member, Roster } from "./roster";

function rollPrompts(actors: readonly Actor[]): void {
  const prompts = actors
    .map((actor) => ({
      actor,
      ids: creatureOf(actor).shown.state.prompts.flatMap(({ id, helper }) => (helper ? [] : id)),
    }))
    .filter(({ ids }) => ids.length > 0);
  if (prompts.length > 0) void attempt(() => sendRolls(prompts));
  else notify("info", t("ORDEAL.Board.noPrompts"));
}

function choicesOf(ruleset: string): object {
  const context = contextOf(ruleset);
  const conditions = [...context.definitions.values()]
    .filter((definition) => isAvailable(context, definition))
    .map(({ id }) => ({ id: `${ruleset}:${id}`, name: conditionName(ruleset, id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return { ruleset, name: rulesetName(ruleset), conditions };
}

/** The GM's view of everyone in the scene or the combat. Its filters and its selection live in its own fields. */
export class Board extends Roster {
  static override DEFAULT_OPTIONS = {
    id: "ordeal-board",
    window: { title: "ORDEAL.Board.title" },
    position: { width: 860, height: 620 },
  };

  static PARTS = { board: { template: templatePath("board/board") } };

  protected readonly rowTemplate = "board/row";

  override async sync(changed?: ReadonlySet<Actor | null>): Promise<void> {
    await super.sync(changed);
    await this.#filter();
  }

  protected members(): Member[] {
    const tokens = canvas?.scene?.tokens.contents.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [];
    const members =
      this.#field("scope")?.value === "combat"
        ? (game.combat?.turns ?? [])
        : tokens.map((token) => ({ actor: token.actor, token }));
    return members.flatMap(({ actor, token }) => (isCreature(actor) ? { actor, token } : []));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    onEdit(this.element, (condition, edit, event) => {
      const row = this.rows.get(dataOf(event, "actor"));
      if (row) runEdit([row.actor], condition, edit);
    });
    this.element.addEventListener("input", async (event) => {
      if (within(event, "[data-edit]")) return;
      const all = within(event, "[name=all]") as HTMLInputElement | null;
      if (all) for (const box of this.#boxes()) box.checked = all.checked;
      if (within(event, "[name=query]")) await prepareSearch();
      await this.sync();
    });
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const { action } = target.dataset;
    const row = this.rows.get(dataOf(event, "actor"));
    if (event.button !== 0) return;
    if (!row) return this.#actOnSelected(action);
    const token = row.token?.object;
    if (action === "add") void addWithDetails([row.actor]);
    else if (action === "pan" && token) {
      token.control();
      void canvas?.animatePan(token.center);
    } else super._onClickAction(event, target);
  }

  #field(name: string): HTMLInputElement | null {
    return this.element?.querySelector(`[name=${name}]`) ?? null;
  }

  /** A row that a filter hides is never acted on. */
  #boxes(): HTMLInputElement[] {
    return [...this.element.querySelectorAll<HTMLInputElement>("[data-actor]:not([hidden]) [data-pick]")];
  }

  #selected(): Actor[] {
    return this.#boxes().flatMap(({ checked, parentElement }) =>
      checked ? (this.rows.get(parentElement?.dataset.actor ?? "")?.actor ?? []) : [],
    );
  }

  #actOnSelected(action?: string): void {
    const selected = this.#selected();
    const [ruleset = "", condition] = this.#field("condition")?.value.split(":") ?? [];
    if (action === "roll") return rollPrompts(selected);
    if (action === "clearAll") return clearAll(selected);
    if (!condition || !["details", "set", "clear"].includes(action ?? "")) return;
    const actors = playingBy(ruleset, selected);
    const edit = action === "set" ? this.#field("amount")?.valueAsNumber : action;
    if (actors.length > 0 && edit !== undefined) runEdit(actors, condition, edit);
  }

  async #filter(): Promise<void> {
    const [query, all] = [this.#field("query")?.value ?? "", this.#field("all")];
    const footer = this.element?.querySelector<HTMLElement>("[data-bulk]");
    if (!footer || !all) return;
    const [onlyAfflicted, current] = [this.#field("afflicted")?.checked, game.combat?.combatant?.actor];
    const rulesets = new Set<string>();
    for (const { actor, element } of this.rows.values()) {
      const { shown, ruleset } = creatureOf(actor);
      const ids = [...shown.conditions.keys()];
      const isFound = matchesText(actorName(actor), query) || ids.some((id) => matchesCondition(ruleset, id, query));
      const isWell = ids.length + shown.state.prompts.length === 0;
      element.toggleAttribute("hidden", !isFound || Boolean(onlyAfflicted && isWell));
      const turn = actor === current ? "true" : null;
      if (element.ariaCurrent !== turn) element.ariaCurrent = turn;
      rulesets.add(ruleset);
    }
    const [count, total] = [this.#selected().length, this.#boxes().length];
    Object.assign(all, { checked: count > 0 && count === total, indeterminate: count > 0 && count < total });
    await draw(footer, "board/bulk", { count, total, rulesets: [...rulesets].map(choicesOf) });
  }
}

import { templatePath } from "../../constants";
import { creatureOf, isCreature } from "../../data/creature";
import { matchesCondition, matchesText, prepareSearch } from "../../text/search";
import { actorName } from "../../text/terms";
import { addWithDetails } from "../forms/commands";
import { draw } from "../hud/draw";
import { clearAll, type Edit, onEdit, playingBy, runEdit } from "../hud/edits";
import { dataOf, within } from "../hud/events";
import { type BulkContext, choicesOf, rollPrompts } from "./bulk";
import { type Member, Roster } from "./roster";

/** Whether the search finds a creature, by its name or by one of its conditions. */
function isFound(actor: Actor, query: string): boolean {
  const { shown, ruleset } = creatureOf(actor);
  if (matchesText(actorName(actor), query)) return true;
  return [...shown.conditions.keys()].some((id) => matchesCondition(ruleset, id, query));
}

function isAfflicted(actor: Actor): boolean {
  const { conditions, state } = creatureOf(actor).shown;
  return conditions.size > 0 || state.prompts.length > 0;
}

function panTo(token: Token): void {
  token.control();
  void canvas?.animatePan(token.center);
}

/** The GM's view of everyone in the scene or the combat. Its filters and its ticks are kept in its own inputs. */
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
    this.#filterRows();
    await this.#drawFooter();
  }

  protected members(): Member[] {
    return this.#listed().flatMap(({ actor, token }) => (isCreature(actor) ? [{ actor, token }] : []));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    onEdit(this.element, (condition, edit, event) => {
      const row = this.rows.get(dataOf(event, "actor"));
      if (row) runEdit([row.actor], condition, edit);
    });
    this.element.addEventListener("input", (event) => this.#onInput(event));
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    const { action } = target.dataset;
    const row = this.rows.get(dataOf(event, "actor"));
    if (!row) this.#actOnSelected(action);
    else if (action === "add") void addWithDetails([row.actor]);
    else if (action === "pan" && row.token?.object) panTo(row.token.object);
    else super._onClickAction(event, target);
  }

  #listed(): { actor: Actor | null; token: TokenDocument | null }[] {
    if (this.#field("scope")?.value === "combat") return game.combat?.turns ?? [];
    const tokens = canvas?.scene?.tokens.contents ?? [];
    return tokens.toSorted((a, b) => a.name.localeCompare(b.name)).map((token) => ({ actor: token.actor, token }));
  }

  async #onInput(event: Event): Promise<void> {
    if (within(event, "[data-edit]")) return;
    const tickAll = within<HTMLInputElement>(event, "[name=all]");
    if (tickAll) {
      for (const box of this.#boxes()) box.checked = tickAll.checked;
    }
    if (within(event, "[name=query]")) await prepareSearch();
    await this.sync();
  }

  #field(name: string): HTMLInputElement | null {
    return this.element?.querySelector(`[name=${name}]`) ?? null;
  }

  /** The tick boxes of the rows that are shown. A row that a filter hides is never acted on. */
  #boxes(): HTMLInputElement[] {
    return [...this.element.querySelectorAll<HTMLInputElement>("[data-actor]:not([hidden]) [data-pick]")];
  }

  #selected(): Actor[] {
    const ticked = this.#boxes().filter(({ checked }) => checked);
    return ticked.flatMap(({ parentElement }) => this.rows.get(parentElement?.dataset.actor ?? "")?.actor ?? []);
  }

  #actOnSelected(action?: string): void {
    if (action === "roll") rollPrompts(this.#selected());
    else if (action === "clearAll") clearAll(this.#selected());
    else if (action === "details" || action === "clear") this.#editSelected(action);
    else if (action === "set") this.#editSelected(this.#field("amount")?.valueAsNumber ?? 0);
  }

  #editSelected(edit: Edit): void {
    const [ruleset, condition] = this.#field("condition")?.value.split(":") ?? [];
    if (!ruleset || !condition) return;
    const actors = playingBy(ruleset, this.#selected());
    if (actors.length > 0) runEdit(actors, condition, edit);
  }

  #filterRows(): void {
    const query = this.#field("query")?.value ?? "";
    const showsAfflictedOnly = this.#field("afflicted")?.checked ?? false;
    const acting = game.combat?.combatant?.actor;
    for (const { actor, element } of this.rows.values()) {
      const isShown = isFound(actor, query) && (!showsAfflictedOnly || isAfflicted(actor));
      element.toggleAttribute("hidden", !isShown);
      const ariaCurrent = actor === acting ? "true" : null;
      if (element.ariaCurrent !== ariaCurrent) element.ariaCurrent = ariaCurrent;
    }
  }

  async #drawFooter(): Promise<void> {
    const footer = this.element?.querySelector<HTMLElement>("[data-bulk]");
    const tickAll = this.#field("all");
    if (!footer || !tickAll) return;
    const count = this.#selected().length;
    const total = this.#boxes().length;
    tickAll.checked = count > 0 && count === total;
    tickAll.indeterminate = count > 0 && count < total;
    const rulesets = new Set([...this.rows.values()].map(({ actor }) => creatureOf(actor).ruleset));
    await draw<BulkContext>(footer, "board/bulk", { count, total, rulesets: [...rulesets].map(choicesOf) });
  }
}

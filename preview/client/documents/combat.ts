import type { Data } from "../../shared/data";
import { DialogV2 } from "../apps/dialog";
import type { Collection } from "../core/collection";
import { Hooks } from "../core/hooks";
import { CONFIG, game, isV14 } from "../core/state";
import { escapeHTML } from "../core/utils";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import type { Combatant } from "./combatant";
import { type Descendants, Document } from "./document";
import { EmbeddedField, ForeignField, ID, loose, type Schema, typed } from "./schema";

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat";
  static override defineSchema(): Schema {
    return {
      ...ID(),
      ...typed("Combat", "base"),
      ...loose({ active: false, round: 0, turn: null, sort: 0 }),
      scene: new ForeignField("Scene"),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  declare active: boolean;
  declare scene: Document | null;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: Moment;
  declare previous: Moment | undefined;

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active;
  }
  get settings(): Data {
    return { skipDefeated: false };
  }
  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Foundry too passes the comparison unbound.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current ??= this._getCurrentState();
    return this.turns;
  }

  protected _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  protected _getCurrentState(combatant = this.combatant): Moment {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: string | Document): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async #step(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextRound(): Promise<this> {
    return this.#step("combatRound", this.round + 1, this.turns.length > 0 ? 0 : null, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#step("combatRound", this.round - 1, this.round > 1 ? Math.max(this.turns.length - 1, 0) : null, -1);
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this.#step("combatTurn", this.round, turn, 1) : this.nextRound();
  }

  async previousTurn(): Promise<this> {
    return this.turn ? this.#step("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    if (await DialogV2.confirm({ window: { title: "End combat" }, content: "<p>End this combat?</p>" }))
      await this.delete();
    return this;
  }

  async activate(): Promise<unknown> {
    return this.update({ active: true });
  }
  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }
  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled.map(({ id }) => id),
      options,
    );
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled.filter((each) => each.isNPC).map(({ id }) => id),
      options,
    );
  }
  get #unrolled(): Combatant[] {
    return this.combatants.filter((each) => each.isOwner && each.initiative === null);
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const rolled = [];
    for (const combatant of this.combatants.filter((each) => each.isOwner && [ids].flat().includes(each.id))) {
      rolled.push({ combatant, roll: await combatant.getInitiativeRoll(formula).evaluate() });
    }
    await this.updateEmbeddedDocuments(
      "Combatant",
      rolled.map(({ combatant, roll }) => ({ _id: combatant.id, initiative: roll.total })),
    );
    for (const {
      combatant: { actor, token, name, hidden },
      roll,
    } of rolled) {
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const secret = isV14() ? { messageMode: "gm" } : { rollMode: "gmroll" };
      await roll.toMessage(
        { speaker, flavor: `${escapeHTML(name)} rolls for initiative`, flags: { core: { initiativeRoll: true } } },
        hidden ? secret : {},
      );
    }
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.#noteTurn(options);
  }

  override _onCreateDescendantDocuments(...args: Descendants): void {
    this.#followCombatant(args[4]);
  }
  override _onUpdateDescendantDocuments(...args: Descendants): void {
    this.#followCombatant(args[4]);
  }
  override _onDeleteDescendantDocuments(...args: Descendants): void {
    this.#followCombatant(args[4]);
  }

  /** The turn is an index, so a new order can hand it to someone else, and that fires turn events. */
  #followCombatant(options: Data): void {
    if (this.turn !== null && this.turn >= this.turns.length && this.turns.length > 0 && game.user.isActiveGM)
      void this.nextRound();
    else this.#noteTurn(options);
  }

  #noteTurn(options: Data): void {
    const before = this.current;
    const now = this._getCurrentState();
    if (before.round === now.round && before.turn === now.turn && before.combatantId === now.combatantId) return;
    [this.previous, this.current] = [before, now];
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  protected async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!previous || !this.started) return;
    if (game.user.isActiveGM) await this.#runTurnEvents(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** Every turn between the two moments starts and ends, as skipped. Going back fires nothing. */
  async #runTurnEvents(from: Moment, to: Moment): Promise<void> {
    const turns = this.turns;
    const firstTurn = from.turn ?? -1;
    const lastTurn = to.turn ?? -1;
    if (to.round < from.round || (to.round === from.round && lastTurn < firstTurn)) return;
    const leaving = this.combatants.get(from.combatantId);
    if (leaving && from.round > 0)
      await this._onEndTurn(leaving, { round: from.round, turn: firstTurn, skipped: false });

    for (let round = Math.max(from.round, 1); round <= to.round; round += 1) {
      if (round > from.round) await this._onStartRound({ round, skipped: round < to.round });
      const passed = [...turns.entries()].slice(
        round === from.round ? firstTurn + 1 : 0,
        round === to.round ? Math.max(lastTurn, 0) : undefined,
      );
      for (const [turn, combatant] of passed) {
        await this._onStartTurn(combatant, { round, turn, skipped: true });
        await this._onEndTurn(combatant, { round, turn, skipped: true });
      }
      if (round < to.round) await this._onEndRound({ round, skipped: round > from.round });
    }
    const arriving = turns[lastTurn];
    if (arriving) await this._onStartTurn(arriving, { round: to.round, turn: lastTurn, skipped: false });
  }

  protected async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  protected async _onEndRound(_context: Data): Promise<void> {}
  protected async _onStartRound(_context: Data): Promise<void> {}
  protected async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

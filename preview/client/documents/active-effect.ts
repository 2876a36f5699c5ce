import { asData, type Data, fail } from "../../shared/data";
import { canvas, CONFIG, game, isV14, only, requireGeneration } from "../core/state";
import { deepClone, getProperty } from "../core/utils";
import { SchemaField, SetField } from "../data/containers";
import { BooleanField, HTMLField, StringField } from "../data/fields";
import type { ModelContext } from "../data/model";
import type { Actor } from "./actor";
import { Document, type Veto } from "./document";
import { applyChange, type Change, migrateChanges, operationOf, PRIORITIES, v13Changes } from "./effect-changes";
import { loose, NAMED, type Schema, typed } from "./schema";
import type { User } from "./user";

export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

/** v14 accepts v13's durations on input, and lets a duration with no event expire as a turn starts. */
function migrateDuration(source: Data): void {
  const duration = asData(source.duration);
  const units = ["seconds", "rounds", "turns"].find((each) => typeof duration[each] === "number");
  if (units) source.duration = { value: duration[units], units, expiry: "turnStart" };
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  static override defineSchema(): Schema {
    const duration = isV14()
      ? { value: null, units: "seconds", expiry: null, expired: false }
      : { startTime: null, seconds: null, combat: null, rounds: null, turns: null, startRound: null, startTurn: null };
    return {
      ...NAMED(),
      ...typed("ActiveEffect", "base"),
      ...loose({ img: "icons/svg/aura.svg", origin: null, tint: "#ffffff" }),
      ...(isV14() ? loose({ showIcon: SHOW_ICON.CONDITIONAL, start: null, folder: null }) : { changes: v13Changes() }),
      description: new HTMLField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      duration: new SchemaField(loose(duration)),
      statuses: new SetField(new StringField({ blank: false })),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14()) migrateChanges(source);
    if (isV14()) migrateDuration(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId) ?? fail(`"${statusId}" is not a status.`);
    const { id, hud: _hud, order: _order, ...data } = deepClone(status);
    const statuses = [...new Set([id, ...(data.statuses ?? [])])];
    if (statuses.length > 1 && !data._id) fail(`The status "${id}" has further statuses, so it needs an _id.`);
    const effect = {
      ...only(14, { showIcon: SHOW_ICON.ALWAYS }),
      ...data,
      name: game.i18n.localize(data.name),
      statuses,
    };
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(id, effect, context);
  }

  static async _fromStatusEffect(_id: string, data: Data, context: ModelContext): Promise<ActiveEffect> {
    return new this(data, context);
  }

  static applyChange(target: Document, change: Change, options: Data = {}): Data {
    requireGeneration(14, "ActiveEffect.applyChange");
    return applyChange(target, change, options.modifyTarget !== false);
  }

  static getInitialDuration(): Data {
    requireGeneration(13, "ActiveEffect.getInitialDuration");
    const inCombat = game.combat && { startRound: game.combat.round, startTurn: game.combat.turn ?? 0 };
    return { duration: { startTime: game.time.worldTime, ...inCombat } };
  }

  static getEffectStart(): Data {
    requireGeneration(14, "ActiveEffect.getEffectStart");
    return { time: game.time.worldTime, round: game.combat?.round ?? null, turn: game.combat?.turn ?? null };
  }

  declare disabled: boolean;
  declare transfer: boolean;
  declare showIcon?: number;
  declare duration: Data;
  declare statuses: Set<string>;

  override _initialize(context?: ModelContext): void {
    if (isV14()) {
      Object.defineProperty(this, "changes", {
        get: () => requireGeneration(13, "ActiveEffect#changes"),
        configurable: true,
      });
    }
    super._initialize(context);
    if (isV14() && !getProperty(this.system, "changes"))
      fail(`On v14, the effect model "${this.type}" needs a changes field.`);
  }

  get target(): Document | null {
    if (this.parent?.documentName !== "Item") return this.parent;
    return this.transfer && !CONFIG.ActiveEffect.legacyTransferral ? this.parent.parent : this.parent;
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14() ? value !== null : Boolean(seconds || rounds || turns || this.statuses.size);
  }

  /** Whether tokens draw this effect. */
  get _hasIcon(): boolean {
    return this.showIcon === SHOW_ICON.ALWAYS || (this.showIcon !== SHOW_ICON.NEVER && this.isTemporary);
  }

  _changesIn(phase?: string): Change[] {
    const changes = getProperty(this, isV14() ? "system.changes" : "changes") as Change[];
    return changes
      .filter((change) => change.key && change.phase === phase)
      .map((change) => ({
        ...change,
        effect: this,
        priority: change.priority ?? PRIORITIES[operationOf(change)] ?? 0,
      }));
  }

  apply(actor: Actor, change: Change): Data {
    requireGeneration(13, "ActiveEffect#apply");
    return applyChange(actor, change);
  }

  /** An effect on an actor starts as it is made, unless it was given a start. Nothing here ever ends one. */
  override async _preCreate(data: Data, options: Data, user: User): Veto {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const hasStart = (isV14() ? this._source.start : this.duration.startTime) != null;
    if (this.parent?.documentName !== "Actor" || hasStart) return undefined;
    this.updateSource(isV14() ? { start: ActiveEffect.getEffectStart() } : ActiveEffect.getInitialDuration());
    return undefined;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.modifiesActor && options.animate !== false) this._displayScrollingStatus(true);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("disabled" in changed && options.animate !== false) this._displayScrollingStatus(!this.disabled);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.modifiesActor && options.animate !== false) this._displayScrollingStatus(false);
  }

  protected _displayScrollingStatus(enabled: boolean): void {
    const changes = (this._source.changes ?? asData(this._source.system).changes) as unknown[];
    if (this.target?.documentName !== "Actor" || this.statuses.size + changes.length === 0) return;
    for (const { object } of (this.target as Actor).getDependentTokens()) {
      if (object?.visible)
        void canvas.interface.createScrollingText(object.center, `${enabled ? "+" : "−"}(${this.name})`);
    }
  }
}

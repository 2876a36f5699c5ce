import { FORMAT } from "../constants";
import {
  type Numbers,
  type Options,
  OrdealError,
  parentTrait,
  type State,
  statsFor,
  type TrackDefinition,
  tracksOf,
  View,
  viewFor,
} from "../engine";
import { setting } from "../settings";
import { formatField, htmlField, integerField, Model, recordsField, textField, textsField } from "./fields";
import { type HistoryRecord, type ReadHistory, readHistory } from "./history";
import { outsideModifiers } from "./outside";
import { viewWithPendingTime } from "./pending-time";
import { type Specialty, specialtySchema } from "./specialties";
import { damagedEntries, readable, readState, type StoredCreature } from "./stored";
import { contextOf, isKnownRuleset } from "./world-rules";

const { SchemaField, TypedObjectField } = foundry.data.fields;

interface Bar {
  value: number;
  max: number;
}

function creatureSchema() {
  return {
    format: formatField(),
    ruleset: textField(() => setting("ruleset")),
    traits: new TypedObjectField(integerField()),
    counters: recordsField(),
    entries: recordsField(),
    prompts: recordsField(),
    history: recordsField(),
    clock: recordsField(),
    features: textsField(),
    immunities: textsField(),
    resistances: recordsField(),
    specialties: recordsField(),
    absent: textsField(),
    printed: recordsField(),
    innate: recordsField(),
    pools: recordsField(),
    details: new SchemaField({ concept: textField(), virtue: textField(), vice: textField(), rank: textField() }),
    purse: new SchemaField({
      money: integerField(),
      points: integerField(),
      /** The Rank rewards not yet spent, in the owner's words: "C, D×2". */
      ranks: textField(),
      experience: integerField(),
    }),
    notes: htmlField(),
  };
}
type CreatureSchema = ReturnType<typeof creatureSchema>;

/** The data of a `character` or an `npc`. Each number is stored once; all else is derived by the engine. */
export class CreatureData extends Model<CreatureSchema, Actor> {
  /** These and `traits` are after all effects and conditions, once the actor is prepared. */
  declare stats: Numbers;
  /** Only a place for effects to aim at. */
  declare rolls: Numbers;
  declare health: Bar | undefined;
  declare willpower: Bar | undefined;
  /** The energy pools by their ids, for token bars. */
  declare energy: Record<string, Bar>;
  /** The creature as it was last written. Its timers lag behind by the time that is pending. */
  declare storedView: View;
  /** The history is read when it is first needed, and again after each update. */
  declare private knownHistory: ReadHistory | undefined;

  static override defineSchema(): CreatureSchema {
    return creatureSchema();
  }

  get stored(): StoredCreature {
    return this._source;
  }

  /** The creature as it is now. */
  get view(): View {
    return viewWithPendingTime(this.parent);
  }

  get pastChanges(): ReadHistory {
    this.knownHistory ??= readHistory(this.stored.history);
    return this.knownHistory;
  }

  get records(): readonly HistoryRecord[] {
    return this.pastChanges.records;
  }

  get damaged(): object[] {
    return damagedEntries(this.stored);
  }

  /** The Specialties that serve a roll of these traits, or all of them if no traits are given. */
  specialtiesFor(traits?: readonly string[]): Specialty[] {
    const skills = traits?.map(parentTrait) ?? this.storedView.ruleset.profile?.skills ?? [];
    return readable(specialtySchema, this.specialties).filter(({ skill }) => skills.includes(skill));
  }

  /** A later release wrote this actor, so this one shows it and leaves it untouched. */
  get isLocked(): boolean {
    // What an unlinked token overrides is stamped on the token.
    const tokenFormat = this.parent.token?.flags.ordeal?.format ?? FORMAT;
    return Math.max(this.format, tokenFormat) > FORMAT || !isKnownRuleset(this.ruleset);
  }

  /** The conditions that this user may know of. Numbers come from `view`, where secret penalties count too. */
  get shown(): View {
    return viewFor(game.user, this.view);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.knownHistory = undefined;
    this.stats = {};
    this.rolls = {};
  }

  /** Foundry has applied the effects by now, but to prepared data. The engine starts from the source and names each. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.storedView = this.viewWith();
    // The first actors may be prepared before the user is known.
    const stats = statsFor(game.users?.get(game.userId ?? "") ?? { isGM: false }, this.storedView);
    this.traits = { ...this.storedView.traits };
    this.stats = { ...stats };
    this.energy = {};
    for (const track of tracksOf(this.storedView)) {
      const bar = { value: stats[track.value] ?? 0, max: stats[track.max] ?? 0 };
      if (track.bar) this[track.bar] = bar;
      else if (track.label !== undefined) this.energy[track.id] = bar;
    }
  }

  /** A view of the stored state, or of `given` in its place. */
  viewWith(more: Options = {}, given?: State): View {
    const context = contextOf(this.ruleset);
    const state = given ?? readState(context.ruleset, this.stored);
    const modifiers = outsideModifiers(this.parent, state, context);
    return View.of(state, { ...context, options: { ...context.options, modifiers, self: this.parent.uuid, ...more } });
  }
}

/** The attribute by which a token's bar shows a track, if it can. */
export function barOf({ id, bar, label }: Pick<TrackDefinition, "id" | "bar" | "label">): string | undefined {
  return label === undefined ? bar : `energy.${id}`;
}

export function isCreature(actor: unknown): actor is Actor {
  const system: unknown = actor instanceof Actor ? actor.system : undefined;
  return system instanceof CreatureData;
}

export function creatureOf(actor: Actor): CreatureData {
  if (actor?.system instanceof CreatureData) return actor.system;
  throw new OrdealError("noActor");
}

/** An actor of a compendium, if this client has fetched it. */
function fetchedActor(uuid: string): Actor | undefined {
  const [, pack = "", id = ""] = /^Compendium\.(.+)\.Actor\.(\w+)$/.exec(uuid) ?? [];
  const document = game.packs.get(pack)?.get(id);
  return document instanceof Actor ? document : undefined;
}

/** `fromUuidSync` would throw for the actor of a token that has since been linked. */
export function actorAt(uuid: string): Actor | undefined {
  if (uuid.startsWith("Compendium.")) return fetchedActor(uuid);
  const [, scene, token = "", id = ""] = /^(?:Scene\.(\w+)\.Token\.(\w+)\.)?Actor\.(\w+)$/.exec(uuid) ?? [];
  const actor = scene ? game.scenes.get(scene)?.tokens.get(token)?.actor : game.actors.get(id);
  return actor?.uuid === uuid ? actor : undefined;
}

/** Copies of one NPC share an id, so an actor is always known by its uuid. */
export function findActor(uuid: string): Actor | undefined {
  const actor = actorAt(uuid);
  return isCreature(actor) ? actor : undefined;
}

export function requireActor(uuid: string): Actor {
  const actor = findActor(uuid);
  if (!actor) throw new OrdealError("noActor");
  return actor;
}

/** The actors of tokens, each once. */
export function actorsOf(tokens: Iterable<{ actor: Actor | null }>): Actor[] {
  return [...new Set([...tokens].map(({ actor }) => actor))].filter(isCreature);
}

/** The world's actors, and those of the unlinked tokens on every scene. */
export function everyActor(): Actor[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors.contents.filter(isCreature), ...actorsOf(unlinked)];
}

/** Works out all that a paste changes on one actor, and checks it, before anything is written. */
import { creatureOf } from "../../data/creature";
import type { Specialty } from "../../data/specialties";
import { toPairs } from "../../data/stored";
import { contextOf } from "../../data/world-rules";
import {
  type Action,
  checkView,
  type CommandOf,
  createState,
  defaultTraits,
  type EnergyPool,
  type Formula,
  OrdealError,
  ownTraits,
  poolIdFor,
  readPools,
  type State,
  subSkillId,
  View,
} from "../../engine";
import { type CreatureValues, foldCharacters, type ItemValues, POOL, type SheetChange } from "../../formats/text";
import { type PasteEntry, RULESET } from "./entries";
import { htmlOf } from "./item-data";

/** The rules make a pool's maximum of two Attributes. No card says which, so the user is told of this one. */
const ASSUMED_POOL_MAX = "@user.int + @user.per";

/** A change to one of these figures is a change to what is left of it. */
const TRACKS: Readonly<Partial<Record<string, string>>> = { healthMax: "health", willpowerMax: "willpower" };

export class ActorPlan {
  name: string | undefined;
  type: "character" | "npc" = "character";
  /** The items of its stat block. */
  ownItems: ItemValues[] = [];
  readonly commands: CommandOf<"track">[] = [];
  /** The names of the pools that were added only because a cost needs them. */
  readonly assumedPools: string[] = [];

  private readonly context = contextOf(RULESET);
  private readonly before: State;
  private state: State;
  private block: { rank: string; specialties: Specialty[] } | undefined;
  private notes = "";

  constructor(readonly actor?: Actor) {
    this.before = actor ? creatureOf(actor).storedView.state : createState(this.context.ruleset, {});
    this.state = this.before;
  }

  get view(): View {
    return View.of(this.state, this.context);
  }

  add(entry: PasteEntry & { kind: "creature" | "sheet" }): void {
    this.name = entry.values.name || this.name;
    if (entry.kind === "creature") this.setStatBlock(entry.values);
    else for (const change of entry.values.changes) this.change(change);
    // A player with Limited permission reads an actor's notes, and must not learn a monster's numbers there.
    const isSecret = entry.kind === "creature" && this.actor?.type !== "character";
    const html = htmlOf(entry.text);
    this.notes += isSecret ? `<section class="secret" id="secret-${foundry.utils.randomID()}">${html}</section>` : html;
  }

  /** The item with its costs aimed at this actor's pools, any of which that it lacks are added. */
  withPools(item: ItemValues): ItemValues {
    const aimed = (action: Action): Action => {
      const cost = action.cost?.map((each) => (each.track ? { ...each, track: this.trackFor(each.track) } : each));
      return cost ? { ...action, cost } : action;
    };
    return { ...item, actions: item.actions.map(aimed) };
  }

  aimOwnItems(): void {
    this.ownItems = this.ownItems.map((item) => this.withPools(item));
  }

  /** The fields of `system` that change. It throws an `OrdealError` for a value that an actor cannot hold. */
  changes(): Record<string, unknown> {
    const { before, state, block, actor } = this;
    const traits = Object.entries(state.traits).filter(([id, value]) => !actor || value !== before.traits[id]);
    // The state is made only so that the engine checks the traits.
    createState(this.context.ruleset, Object.fromEntries(traits));
    const printed = Object.entries(state.printed ?? {}).filter(([id, value]) => value !== this.byFormula(id));
    const hasChanged = (key: keyof State): boolean => state[key] !== before[key];
    return {
      ...(traits.length > 0 && { traits: Object.fromEntries(traits) }),
      ...(hasChanged("absent") && { absent: state.absent }),
      ...(hasChanged("printed") && { printed: toPairs(Object.fromEntries(printed)) }),
      ...(hasChanged("pools") && { pools: readPools(this.view, state.pools) }),
      ...(block && { innate: toPairs(state.innate ?? {}), features: state.features }),
      ...(block && { specialties: block.specialties, details: { rank: block.rank } }),
      ...(this.notes && { notes: (actor ? creatureOf(actor).stored.notes : "") + this.notes }),
    };
  }

  /** What its traits alone make of a figure. A speed such as flight has no formula. */
  private byFormula(figure: string): number | undefined {
    const { ruleset } = this.context;
    const bare = View.of({ ...createState(ruleset, {}), traits: ownTraits(this.state) }, this.context);
    const isCheck = ruleset.checks.some(({ id }) => id === figure);
    return isCheck ? checkView(bare, { name: figure }).total : bare.stats[figure];
  }

  private setStatBlock({ rank = "", traits, skills, absent, printed, stats, features, items }: CreatureValues): void {
    const ranks = skills.map(({ id, subSkill, value }) => [subSkill ? subSkillId(id, subSkill) : id, value] as const);
    const lacking = absent.filter((id) => !(id in traits));
    this.type = "npc";
    this.state = {
      ...this.state,
      traits: { ...this.state.traits, ...defaultTraits(this.context.ruleset), ...traits, ...Object.fromEntries(ranks) },
      innate: Object.fromEntries(stats.map(({ id, value }) => [id, value])),
      absent: lacking,
      printed,
      features,
    };
    const specialties = skills.flatMap(({ id, specialties: names }) => names.map((name) => ({ skill: id, name })));
    this.block = { rank, specialties };
    this.ownItems.push(...items);
  }

  private change({ target, name, value, isRelative = false, isAbsent }: SheetChange): void {
    if (target === undefined) return;
    if (isAbsent) this.state = { ...this.state, absent: [...this.absentBesides(target), target] };
    else if (value === undefined) throw new OrdealError("fieldMissing", { field: "value" });
    else if (target === POOL) this.changePool(name, value, isRelative);
    else if (this.context.ruleset.profile?.printed.includes(target)) this.changeFigure(target, value, isRelative);
    else this.changeTrait(target, name, value, isRelative);
  }

  private absentBesides(trait: string): string[] {
    return this.state.absent?.filter((id) => id !== trait) ?? [];
  }

  private changeFigure(figure: string, value: number, isRelative: boolean): void {
    const { state } = this;
    const track = isRelative ? TRACKS[figure] : undefined;
    const start = isRelative ? (state.printed?.[figure] ?? this.byFormula(figure) ?? 0) : 0;
    if (track) this.commands.push({ type: "track", track, by: value });
    else this.state = { ...state, printed: { ...state.printed, [figure]: start + value } };
  }

  /** A trait that is given a value is no longer absent. */
  private changeTrait(trait: string, subSkill: string | undefined, value: number, isRelative: boolean): void {
    const { state } = this;
    const isSubSkill = subSkill && this.context.ruleset.profile?.subSkills.includes(trait);
    const id = isSubSkill ? subSkillId(trait, subSkill) : trait;
    const start = isRelative ? (ownTraits(state)[id] ?? 0) : 0;
    const absent = state.absent?.includes(id) ? this.absentBesides(trait) : state.absent;
    this.state = { ...state, absent, traits: { ...state.traits, [id]: start + value } };
  }

  private poolNamed(name: string): EnergyPool | undefined {
    return this.state.pools?.find((pool) => pool.id === name || foldCharacters(pool.name) === foldCharacters(name));
  }

  private setPool(name: string, max: Formula): void {
    const { pools = [] } = this.state;
    const old = this.poolNamed(name);
    const pool = { id: poolIdFor(this.view, name), name, ...old, max };
    this.state = { ...this.state, pools: old ? pools.with(pools.indexOf(old), pool) : [...pools, pool] };
  }

  private changePool(name: string | undefined, value: number, isRelative: boolean): void {
    if (!name) throw new OrdealError("fieldMissing", { field: "name" });
    const pool = this.poolNamed(name);
    if (!isRelative) this.setPool(name, value);
    else if (pool) this.commands.push({ type: "track", track: pool.id, by: value });
    else throw new OrdealError("pasteNoPool", { name });
  }

  private trackFor(name: string): string {
    if (this.context.ruleset.tracks.some(({ id }) => id === name)) return name;
    if (!this.poolNamed(name)) {
      this.setPool(name, ASSUMED_POOL_MAX);
      this.assumedPools.push(name);
    }
    return this.poolNamed(name)?.name ?? name;
  }
}

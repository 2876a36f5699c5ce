/** The thing that follows an amount, as a step: damage, a condition, healing or a defense. */
import type { EngineStep, Formula, StepOf } from "../../../engine";
import { PROTECTIONS } from "../figures";
import { type Match, Passage, pattern } from "../passage";
import { ATTRIBUTES, DAMAGE_KINDS, DAMAGE_TYPES, POINTS, STATES, WILLPOWER } from "../words";
import { durationAt } from "./durations";

export type VerbKind = "gain" | "heal" | "regenerate" | "cure";

export interface Noun {
  step: EngineStep;
  end: number;
  /** It needs an amount, and none was given. The step then holds 0, so that it does nothing until it is mended. */
  lacksAmount?: boolean;
  isBare?: boolean;
}

/** `不可豁免` */
export const NO_SAVE = /(?:不可以?|无法|不能|不得|不允许)(?:进行|被)?豁免|无豁免|没有豁免/;
/** `不会叠加` */
export const NO_STACKING = /(?:不可以?|不能|不会|无法|不)(?:进行|被|与自身|[互相]{2})?叠加/;
export const STACKING = /(?:可以?|能够?)(?:无限)?叠加/;
const UNAVOIDABLE = /(?:不可|无法)避免/;

/** What may stand between an amount and its noun. */
export const QUALIFIERS = pattern`
  (?:/?点|的|被|等[额量]|直接|立[即刻]|额外|${NO_SAVE}|${NO_STACKING}|${STACKING}|${UNAVOIDABLE}|且|、|针?对[^,。\d]{1,30}的(?=\d)|(?:针对|由)[^,。]{1,8}?的|
  [DCBAS]级|无支线等?级?){0,8}`;

const KIND = /冲击|严重|致命|恶性/;
const DAMAGE_WORDS = pattern`(?:${DAMAGE_TYPES}|${KIND}|能量|范围|固定|的|[或和/](?=${DAMAGE_TYPES})){0,8}`;
/** Damage by its letter, to an Attribute, or in words: `L`, `力量伤害`, `火焰严重伤害`. */
const DAMAGE = pattern`
  (?<letter>[LBA](?![A-Z级]))(?:${DAMAGE_WORDS}伤害)?|(?<trait>${ATTRIBUTES})(?:属性)?伤害|${DAMAGE_WORDS}伤害(?![值数上减吸])`;
const DAMAGE_TYPE = pattern`${DAMAGE_TYPES}`;
/** `冻结点数` */
const POINTS_NOUN = pattern`(?<condition>${POINTS})(?!效果|减值|加值)(?:不良)?(?:状态)?(?:点数)?`;
/** `倒地状态` */
const STATE_NOUN = pattern`(?<condition>${STATES})(?!效果|点数|特性)(?:状态)?`;
/** `天生防御2` */
const PROTECTION = pattern`(?<stat>${PROTECTIONS}|DR/-)(?<value>\d{1,4})?`;
/** What healing gives back: `严重伤害`, `生命值`, `意志力`. */
const HEALED = pattern`(?<kind>${KIND})伤害|生命值?|(?<willpower>${WILLPOWER})`;

export function damageTypesIn(passage: Passage): string[] {
  return [...new Set(passage.findAll(DAMAGE_TYPE).flatMap((type) => DAMAGE_TYPES.idOf(type.passage.text) ?? []))];
}

function damageOf(match: Match, qualifiers: Passage, amount?: Formula): Noun {
  const { letter, trait } = match.groups;
  const kind = DAMAGE_KINDS.idOf(letter ?? match.passage.find(KIND)?.passage.text);
  const types = damageTypesIn(match.passage);
  const step: StepOf<"damage"> = {
    type: "damage",
    amount: amount ?? 0,
    ...(trait ? { trait: ATTRIBUTES.idOf(trait) } : kind && { kind }),
    ...(types.length > 0 && { types }),
    ...(qualifiers.has(UNAVOIDABLE) && { unavoidable: true }),
  };
  return { step, end: match.end, isBare: amount === undefined };
}

function addOf(condition: string, qualifiers: Passage): StepOf<"add"> {
  const step: StepOf<"add"> = { type: "add", condition };
  if (qualifiers.has(NO_SAVE) || qualifiers.has(UNAVOIDABLE)) step.save = false;
  if (qualifiers.has(/叠加/)) step.stacking = !qualifiers.has(NO_STACKING);
  return step;
}

function protectionOf({ groups, end }: Match, given?: Formula): Noun | undefined {
  const amount = given ?? (groups.value === undefined ? undefined : Number(groups.value));
  if (amount === undefined) return undefined;
  const stat = PROTECTIONS.idOf(groups.stat) ?? "reduction";
  if (stat === "fastHealing" || stat === "regeneration") return { step: { type: "regenerate", amount }, end };
  return { step: { type: "bonus", key: `system.stats.${stat}`, value: amount }, end };
}

function gainAt(prose: Passage, index: number, qualifiers: Passage, amount?: Formula): Noun | undefined {
  const protection = prose.matchAt(PROTECTION, index);
  if (protection) return protectionOf(protection, amount);

  const points = prose.matchAt(POINTS_NOUN, index);
  if (points) {
    const after = amount === undefined ? prose.matchAt(/(?<count>\d{1,4})点/, points.end) : undefined;
    const count = after ? Number(after.groups.count) : amount;
    const step = { ...addOf(POINTS.idOf(points.groups.condition) ?? "", qualifiers), amount: count ?? 0 };
    return { step, end: (after ?? points).end, lacksAmount: count === undefined };
  }
  const state = amount === undefined ? prose.matchAt(STATE_NOUN, index) : undefined;
  if (state) {
    const { duration, end = state.end } = durationAt(prose, state.end) ?? {};
    return {
      step: { ...addOf(STATES.idOf(state.groups.condition) ?? "", qualifiers), ...(duration && { duration }) },
      end,
    };
  }
  const damage = prose.matchAt(DAMAGE, index);
  if (damage && (amount !== undefined || !damage.groups.letter)) return damageOf(damage, qualifiers, amount);

  const temporary = prose.matchAt(/临时生命值?/, index);
  if (!temporary) return undefined;
  const step = { type: "track", track: "temporaryHealth", value: amount ?? 0 } as const;
  return { step, end: temporary.end, lacksAmount: amount === undefined };
}

function healingAt(prose: Passage, index: number, type: "heal" | "regenerate", amount?: Formula): Noun | undefined {
  const healed = prose.matchAt(HEALED, index);
  if (!healed || amount === undefined) return undefined;
  const { groups, end } = healed;
  if (groups.willpower)
    return type === "heal" ? { step: { type: "track", track: "willpower", by: amount }, end } : undefined;
  const kind = DAMAGE_KINDS.idOf(groups.kind);
  return { step: { type, amount, ...(kind && { kind }) }, end };
}

function cureAt(prose: Passage, index: number, amount?: Formula): Noun | undefined {
  if (amount === undefined) return undefined;
  const any = prose.matchAt(/(?:任意)?不良(?:状态)?点数/, index);
  if (any) return { step: { type: "cure", amount }, end: any.end };
  const points = prose.matchAt(POINTS_NOUN, index);
  const condition = POINTS.idOf(points?.groups.condition);
  return points && condition ? { step: { type: "remove", condition, amount }, end: points.end } : undefined;
}

/** `earlier` holds the qualifiers that came before the amount. */
export function nounAt(
  prose: Passage,
  index: number,
  verb: VerbKind,
  amount?: Formula,
  earlier?: Passage,
): Noun | undefined {
  const start = prose.matchAt(QUALIFIERS, index)?.end ?? index;
  if (verb === "heal" || verb === "regenerate") return healingAt(prose, start, verb, amount);
  if (verb === "cure") return cureAt(prose, start, amount);
  const qualifiers = prose.slice(index, start);
  return gainAt(prose, start, earlier ? Passage.join([earlier, qualifiers]) : qualifiers, amount);
}

/** Finds what a sentence does to a creature: a verb, an amount, and a thing such as damage or a condition. */
import type { EngineStep, Formula } from "../../../engine";
import type { Findings } from "../findings";
import { type Match, type Passage, pattern } from "../passage";
import { POINTS } from "../words";
import { type Amount, amountAt, amountOf, divided, NUMBER, numberOf, times } from "./amounts";
import { type Noun, nounAt, QUALIFIERS, type VerbKind } from "./nouns";
import { Lexicon } from "../lexicon";

export interface Effect {
  step: EngineStep;
  /** Where its words start and end in the prose. */
  start: number;
  end: number;
  /** Damage with no amount, which only says what kind the attack's own damage is. */
  isBare?: boolean;
  /** Whether it comes on top of an attack's own damage, and whether it takes its place. */
  isExtra?: boolean;
  isInstead?: boolean;
  /** Whether the user chooses between it and the effect before it. */
  isAlternative?: boolean;
}

/** The word that starts an effect, in a group for each kind: `受到`, `伤害改为冻结`, `否则`, `恐惧点数增加`, `恢复`, `移除`. */
const VERB = pattern`
  (?<gain>受到|收到|获得|得到|承受|遭受|造成|导致|带来|给予|附加|附带|施加|陷入|进入|视为|处于)|
  (?<converted>伤害(?:全部)?(?:改|变|转[化换变]?)[为成](?:等[额量]|同等数量)?的?)(?=${POINTS})|
  (?<link>改为|否则|则目标[会将]?|则|使其|使目标)|
  (?<increased>${POINTS})点数(?:增加|提升|提高)|
  (?:(?<regenerate>每(?:轮|回合)都?[会可]?(?:自动)?[恢回]复)|(?<heal>恢复|回复|治疗|治愈)|(?<cure>移除|消除|解除|清除|减少|降低))
  (?:目标|人物|其|自身)?(?:身上)?的?`;
/** Before a verb, these deny it or make it a premise: `不会`, `如果`. */
const NEGATED = /(?:不会|不再|不能|无法|免疫|不|未|没有|每|若|如果|当)(?:成功|至少|对目标)?$/;
/** Between two things that one verb gives: `和`, `或者`. */
const AND = /和|与|以及|及|、|并且?|且|或者?|,(?:和|与|以?及)?(?=\d+点|等同于|相当于)/;
/** The effect takes the place of the damage: `改为`, `不造成伤害`. */
const INSTEAD = /改[为成]|伤害(?:全部)?[变转]|不会?造成(?:任何的?)?伤害/;
/** As much as the effect before: `等量`. */
const SAME_AMOUNT = /等额|等量|同等数量|同样数量|相同数量/;
/** An amount for each band of an area: `10/5点`. */
const BANDED = /(?<inner>\d{1,4})\/(?<outer>\d{1,4})(?=点|[LBA])/;
/** Words that are not understood, where the amount of points or of damage should be. */
const UNKNOWN_AMOUNT = pattern`[^,。]{1,30}?(?:点|的)(?=${POINTS}(?!效果|减值)|[^,。]{0,6}(?:严重|冲击|恶性)[^,。]{0,2}伤害)`;
/** What was suffered is a trigger or a description when one of these follows it. */
const TRIGGER_ENDING = /[后时]|的(?:目标|生物|单位|敌人)|带来/;

/** For each so much of a roll or of damage: `每失败1点`, `差值每有2点`. */
const PER = pattern`
  每有?(?<count>${NUMBER})?[点个]?(?<figure>成功|失败|胜出|伤害)数?(?<later>${NUMBER})?点?|
  (?<lead>差值|差额)每有?(?<leadCount>${NUMBER})点`;

const PER_FIGURES = new Lexicon({ "@successes": "成功", "@damage": "伤害" });

export interface EffectContext {
  findings: Findings;
  /** Where the inner band of the area ends, if it has two. */
  innerRadius?: number;
  /** How many more effects the action has room for. */
  room: number;
}

/** `每失败1点，获得2点…` multiplies the amount by a figure of the roll. */
function perFigure(before: Passage, amount: Formula, findings: Findings): Formula {
  const per = typeof amount === "number" ? before.findAll(PER).at(-1) : undefined;
  if (!per) return amount;
  const { count = per.groups.later ?? per.groups.leadCount ?? "1", figure } = per.groups;
  const name = PER_FIGURES.idOf(figure) ?? "@margin";
  findings.read("amount", per.passage);
  const steps = divided(name, numberOf(count));
  return amount === 1 || steps === name ? times(steps, amount) : times(`floor(${steps})`, amount);
}

function bandedAt(prose: Passage, index: number, innerRadius?: number): Amount | undefined {
  const bands = innerRadius === undefined ? undefined : prose.matchAt(BANDED, index);
  if (!bands) return undefined;
  const { inner, outer } = bands.groups;
  return {
    formula: `(@distance <= ${innerRadius}) * ${inner} + (@distance > ${innerRadius}) * ${outer}`,
    end: bands.end,
  };
}

/** An amount and its noun. After "and", the amount may be that of the effect before. */
function phraseAt(
  prose: Passage,
  index: number,
  verb: VerbKind,
  context: EffectContext,
  previous?: Effect,
): Noun | undefined {
  const same = previous && prose.matchAt(SAME_AMOUNT, index);
  if (same) return nounAt(prose, same.end, verb, previous.step.type === "damage" ? "@damage" : amountOf(previous.step));

  const start = prose.matchAt(QUALIFIERS, index)?.end ?? index;
  const amount = bandedAt(prose, start, context.innerRadius) ?? amountAt(prose, start);
  const isCounted = amount && (typeof amount.formula === "number" || !prose.matchAt(/伤害/, amount.end));
  const counted = isCounted ? nounAt(prose, amount.end, verb, amount.formula, prose.slice(index, start)) : undefined;
  return counted ?? nounAt(prose, index, verb);
}

function increaseAt(prose: Passage, index: number, condition: string): Noun | undefined {
  const amount = amountAt(prose, index);
  const unit = amount && prose.matchAt(/点?/, amount.end);
  return unit && { step: { type: "increase", condition, amount: amount.formula }, end: unit.end };
}

/** The first thing that a verb gives. One whose amount is not understood lacks it. */
function objectOf(
  sentence: Passage,
  { groups, end, passage }: Match,
  kind: VerbKind,
  context: EffectContext,
  previous?: Effect,
): Noun | undefined {
  const increased = POINTS.idOf(groups.increased);
  if (increased) return increaseAt(sentence, end, increased);
  if (groups.converted) return nounAt(sentence, end, kind, "@damage");
  const noun = phraseAt(sentence, end, kind, context, previous);
  const isLinkingWord = groups.link !== undefined || passage.text === "视为";
  if (isLinkingWord) return noun?.lacksAmount ? undefined : noun;
  if (noun || kind !== "gain") return noun;

  const unknown = sentence.matchAt(UNKNOWN_AMOUNT, end);
  if (!unknown || unknown.passage.has(/造成|获得|[时后]/)) return undefined;
  const later = nounAt(sentence, unknown.end, kind);
  return later && { ...later, isBare: false, lacksAmount: true };
}

/** The user is the subject of the verb that follows: `你立即`. */
const USER_AS_SUBJECT =
  /(?:你|人物|自身|自己|使用者|施法者|持有者)(?:在.{1,8}上)?(?:都|将|会|也|便|可以?|立即|立刻|额外|同时|还){0,3}$/;

function isAimedAtUser(clause: string, verb: string): boolean {
  if (verb === "造成") return /对(?:自身|自己)$/.test(clause);
  if (/(?:人物|自身)(?:身上)?的?$/.test(verb)) return true;
  return !/目标|对方|敌人/.test(clause) && USER_AS_SUBJECT.test(clause);
}

/** The effects of the sentence that runs from `start` to `end` in the prose. */
export function findEffects(prose: Passage, start: number, end: number, context: EffectContext): Effect[] {
  const { findings } = context;
  const sentence = prose.slice(0, end);
  const effects: Effect[] = [];
  let from = start;
  for (let verb = sentence.find(VERB, from); verb; verb = sentence.find(VERB, from)) {
    from = verb.end;
    const before = sentence.slice(Math.max(start, verb.start - 40), verb.start);
    const clause = before.text.slice(before.text.lastIndexOf(",") + 1);
    const isDescribing = sentence.text[verb.end] === "的";
    if (isDescribing || NEGATED.test(clause) || !findings.isUnread(verb.passage)) continue;
    const kind: VerbKind = (["heal", "regenerate", "cure"] as const).find((id) => verb.groups[id]) ?? "gain";
    const toUser = isAimedAtUser(clause, verb.passage.text);

    let phraseStart = verb.start;
    let noun = objectOf(sentence, verb, kind, context, effects.at(-1));
    const first = effects.length;
    while (noun && effects.length < context.room && !sentence.matchAt(TRIGGER_ENDING, noun.end)) {
      const words = sentence.slice(phraseStart, noun.end);
      const { step } = noun;
      if (noun.lacksAmount) findings.mark("amountMissing", words);
      else findings.read("step", words);
      if ("amount" in step && step.amount) step.amount = perFigure(before, step.amount, findings);
      const effect: Effect = {
        step: toUser ? { ...step, to: "user" } : step,
        start: phraseStart,
        end: noun.end,
        isBare: noun.isBare,
        isExtra: /额外|还|再|同时/.test(clause),
        isAlternative: phraseStart === verb.start && /^或/.test(clause),
        isInstead: INSTEAD.test(before.text + verb.passage.text),
      };
      effects.push(effect);
      from = noun.end;
      // In `A，B或C`, each is a choice.
      if (words.has(/^或/)) for (const other of effects.slice(first + 1)) other.isAlternative = true;

      const and = sentence.matchAt(AND, from);
      if (!and) break;
      phraseStart = and.start;
      const next = phraseAt(sentence, and.end, kind, context, effect);
      noun = next?.lacksAmount && !effect.isBare ? nounAt(sentence, and.end, kind, amountOf(effect.step)) : next;
    }
  }
  return effects;
}

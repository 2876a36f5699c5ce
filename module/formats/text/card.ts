/** An ability's or an item's card. */
import type { Action } from "../../engine";
import { CARD, type CardLabel, PROSE_LABELS } from "./card-layout";
import { readAbility } from "./card-ability";
import { soundActions } from "./check";
import { type Field, splitShort } from "./fields";
import { hasProtection, readProtections, statList } from "./figures";
import { Findings } from "./findings";
import { GAME } from "./game";
import { nameOf, newItem, RANKED_PRICE, readName, readRank } from "./names";
import { Passage, pattern } from "./passage";
import type { CardHints } from "./prose/action";
import type { Thing } from "./reading";
import type { ItemValues } from "./values";
import { actionsOfWeapon, readTrait, readWeapon, type Weapon, WEAPON_DAMAGE } from "./weapon";
import { CHECK } from "./words";

/** A card, cut up. */
export interface CardParts {
  name: Passage;
  /** The value of each short field. */
  short: Partial<Record<CardLabel, Passage>>;
  /** The weapon's or the armor's lines of figures and keywords. */
  properties: Passage[];
  prose: Passage[];
  flavor: Passage[];
  traits: Field[];
}

/** These fields say nothing that Ordeal acts on, so they only stay in the description. */
const DESCRIPTIVE: readonly CardLabel[] = [
  "nature",
  "keywords",
  "needs",
  "school",
  "book",
  "price",
  "activation",
  "components",
  "range",
  "target",
  "kind",
  "size",
];
/** A name ends at its price, such as `(D+500` or `500分`, or with its line. */
const NAME_END = pattern`[(:,]?(?:价格:?)?${RANKED_PRICE}|\(?\d+分\)?(?!钟)|\n`;
/** Words that mark a sentence as rules and not as flavour: `豁免`, `3轮`, `2L`. */
const GAME_WORDS = pattern`${CHECK}|豁免|点数|动作|DP|进行一次|\d轮|\d点|\d[LBA](?![A-Z])|成功数|不良状态`;
/** The Strength that a weapon needs: `需求力量3`. */
const STRENGTH = /(?:需求)?力量(?:需求)?:?(?<value>\d+)/;
/** A trait that only gives its weapon more figures and keywords. */
const PLAIN_PROPERTY = /^本武器(?:攻击时)?(?:获得|拥有|具有)(?![^]*(?:[若当时后]|如果|可以))/;
/** What every form of a weapon or an armor has once: `3L`, or `盔甲防御`. */
const MAIN_FIGURE = pattern`${WEAPON_DAMAGE}|盔甲防御`;
/** In the kind or the name of gear that is used up: `治疗药剂`. */
const CONSUMABLE = /药|剂|消耗|弹|手雷|卷轴|食/;
/** Other spells are cast with Intelligence. */
const CASTING_ATTRIBUTES: readonly [RegExp, string][] = [
  [/道术|能耗:?\d+点道力/, "pre"],
  [/(?<!精|请)神术|忍术/, "per"],
];
const WORN_STATS = [...Object.values(GAME.equipment), ...Object.values(GAME.items?.protections ?? {}).flat()];

/** The name comes first. A short card gives its price, and then its rules, right after it. */
function readTitle(title: Passage, parts: CardParts): void {
  parts.name = title.before(NAME_END);
  const isProse = parts.name.has(/。/) || (parts.name.has(/,|.{40}/) && parts.name.has(GAME_WORDS));
  if (isProse) parts.name = title.slice(0, title.slice(0, 20).firstSpace ?? 0);
  const rest = title.slice(parts.name.text.length);
  const price = rest.matchAt(pattern`\n?${NAME_END}\)?`, 0);
  if (price?.passage.has(/\d/)) parts.short.price = price.passage;
  parts.prose.push(rest.slice(price?.end ?? 0));
}

/** A figure or a keyword among the first words: `武器伤害3L`, `【魔法】`. */
const EARLY_FIGURE = /[^\n]{0,12}(?:\d[LBA]|防御:?\d|【)/;
/** The end of the line before one that holds a full stop. */
const BEFORE_SENTENCE = /\n(?=[^\n]*。)/;
/** The start of a line that has eight characters or more before a full stop. */
const BEFORE_LONG_SENTENCE = /(?:^|\n)(?=[^\n]{8}[^\n]*。)/;

/** Figures and keywords may run over several lines. A line that holds a sentence is past them. */
function splitProperties(value: Passage): { own: Passage; rest: Passage } {
  const hasFigures = value.matchAt(EARLY_FIGURE, 0) !== undefined;
  const end = value.find(hasFigures ? BEFORE_SENTENCE : BEFORE_LONG_SENTENCE)?.start;
  return { own: value.slice(0, end).without(/\n/), rest: value.slice(end ?? value.text.length) };
}

function cutUp(whole: Passage, findings: Findings): CardParts {
  const { lead, fields } = CARD.cut(whole);
  const parts: CardParts = { name: lead, short: {}, properties: [], prose: [], flavor: [], traits: [] };
  const titled = lead.text === "" && fields[0]?.id === "trait" ? fields.shift() : undefined;
  const hasColonInName =
    titled !== undefined && !titled.value.has(NAME_END) && !titled.value.has(/[。,]/) && fields.length > 0;
  readTitle((hasColonInName ? titled.whole : titled?.label) ?? lead, parts);
  if (titled && !hasColonInName) {
    const price = titled.value.matchAt(pattern`(?:价格:?)?${RANKED_PRICE}`, 0);
    if (price) parts.short.price = price.passage;
    parts.prose.push(titled.value.slice(price?.end ?? 0));
  }

  // An item that changes or is upgraded gives its figures a second time. Only its first form is read.
  const [, secondForm] = fields.filter(({ id, value }) => {
    return (id === "weapon" || id === "armor") && splitProperties(value).own.has(MAIN_FIGURE);
  });
  if (secondForm) findings.mark("repeated", secondForm.whole);
  for (const field of fields.slice(0, secondForm && fields.indexOf(secondForm))) {
    const { id, label, value } = field;
    const { own, rest } = id === "weapon" || id === "armor" ? splitProperties(value) : splitShort(value);
    if (id !== "trait") findings.keep(label);
    if (id === "trait") parts.traits.push(field);
    else if (id === "option" && !value.has(/^无。?$/)) findings.mark("optionLeftOut", field.whole);
    else if (id === "flavor") parts.flavor.push(value);
    else if (PROSE_LABELS.includes(id)) parts.prose.push(value);
    else {
      if (id === "weapon" || id === "armor") parts.properties.push(Passage.join([label, own]));
      else if (parts.short[id]?.text === own.text) findings.keep(own);
      else if (parts.short[id])
        findings.mark("repeated", field.whole.slice(0, label.text.length + own.text.length + 1));
      else parts.short[id] = own;
      parts.prose.push(rest);
    }
  }
  parts.prose = parts.prose.filter((passage) => passage.has(/[^\n:,)]/));
  return parts;
}

function numberIn(field: Passage | undefined, expression: RegExp, findings: Findings): number | undefined {
  const match = field?.find(expression);
  return match && findings.number("figure", match.passage, match.groups.value);
}

function typeOf({ short, properties }: CardParts): ItemValues["type"] {
  const lines = Passage.join(properties);
  if (lines.has(WEAPON_DAMAGE) || lines.has(/^[^:]{0,2}武器/)) return "weapon";
  if (lines.has(/盔甲|盾牌|防具/) || hasProtection(lines)) return "armor";
  const isThing = (short.kind ?? short.size) !== undefined && short.power === undefined;
  return isThing ? "gear" : "ability";
}

function traitActions({ traits }: CardParts, weapons: Weapon[], findings: Findings, cardHints?: CardHints): Action[] {
  return traits.flatMap(({ label, value }) => {
    findings.read("name", label);
    return readTrait(value, nameOf(label), weapons, findings, cardHints);
  });
}

function readWeaponCard(item: ItemValues, parts: CardParts, findings: Findings): ItemValues {
  const plain = parts.traits.filter(({ value }) => value.has(PLAIN_PROPERTY));
  const properties = Passage.join([...parts.properties, ...plain.map(({ value }) => value)]);
  findings.keepAll(properties, /(?:本武器(?:攻击时)?)?获得/);
  const figure = properties.find(pattern`(?:武器)?(?:伤害)?${WEAPON_DAMAGE}`);
  const hints = [parts.short.kind?.text ?? "", parts.name.text, properties.has(/投掷武器】/) ? "投掷" : ""];
  const weapon = readWeapon(item, properties, figure, hints, findings);
  const unnamed = readTrait(Passage.join(parts.prose), undefined, [weapon], findings);
  const others = [...unnamed, ...traitActions(parts, [weapon], findings)];
  // A grenade does nothing by hitting.
  if (weapon.values.damage === 0 && others.some(({ area }) => area)) {
    const { pierce } = weapon.values;
    const actions = others.map(({ area, roll, ...action }) => {
      return { ...action, roll: roll && { ...roll, pierce }, area: area && { ...area, from: "token" as const } };
    });
    return { ...item, type: "gear", isConsumable: true, actions };
  }
  const strength = numberIn(parts.short.needs, STRENGTH, findings);
  return { ...weapon.values, strength, actions: [...actionsOfWeapon(weapon), ...others] };
}

/** Armor has no actions, so the rules of its traits are left to be marked. */
function readArmorCard(item: ItemValues, parts: CardParts, findings: Findings): ItemValues {
  const stats: Record<string, number> = {};
  readProtections(Passage.join(parts.properties), stats, findings, WORN_STATS);
  return { ...item, stats: statList(stats) };
}

function readUsableCard(item: ItemValues, parts: CardParts, whole: Passage, findings: Findings): ItemValues {
  const power = numberIn(parts.short.power, /^(?<value>\d+)/, findings);
  const isSpell = (parts.short.power ?? parts.short.components) !== undefined || whole.has(/法术|施法/);
  const cardHints = { isSpell, castsWith: CASTING_ATTRIBUTES.find(([school]) => whole.has(school))?.[1] };
  const own = readAbility(parts, whole, cardHints, findings);
  const actions = [...own.filter(({ does }) => does.length > 0), ...traitActions(parts, [], findings, cardHints)];
  if (actions.length === 0) findings.markMissing("noAction", whole);
  // The cost and the roll are worth having even where a person must judge the rest.
  if (actions.length === 0) actions.push(...own.filter(({ cost, roll }) => cost ?? roll));
  const isConsumable = item.type === "gear" && CONSUMABLE.test(`${parts.short.kind?.text}${parts.name.text}`);
  return { ...item, power, isConsumable: isConsumable || undefined, actions };
}

/** An old card has no label for its rules, which then follow its flavour. */
function sortFlavor(parts: CardParts, whole: Passage, findings: Findings): void {
  const isAllThere = parts.prose.length + parts.traits.length + parts.properties.length === 0;
  const hasLabel = whole.has(/(?:^|\n)效果:/);
  for (const sentence of parts.flavor.flatMap((flavor) => flavor.findAll(/[^。]+。?/))) {
    if (isAllThere || (!hasLabel && sentence.passage.has(GAME_WORDS))) parts.prose.push(sentence.passage);
    else findings.keep(sentence.passage);
  }
}

/** With hardly a label, text is a card only if it has a name, and an effect or words of the game. */
function isCard({ name, short, properties, prose }: CardParts, whole: Passage): boolean {
  const hasEffect = whole.has(/效果:/);
  const labels = Object.keys(short).length + Number(hasEffect);
  if (properties.length > 0 || short.price?.has(/\d|[SABCD]/) || labels > 1) return true;
  return name.text !== "" && (hasEffect || prose.some((passage) => passage.has(GAME_WORDS)));
}

/** Gives nothing for text that is no card. */
export function readCard(whole: Passage): Thing | undefined {
  const findings = new Findings();
  const parts = cutUp(whole, findings);
  parts.name = parts.short.name ?? parts.name;
  if (!isCard(parts, whole)) return undefined;

  sortFlavor(parts, whole, findings);

  const rank = parts.short.price && readRank(parts.short.price, findings);
  const item = { ...newItem(typeOf(parts), readName(parts.name, whole, findings), whole), rank };
  let values: ItemValues;
  if (item.type === "weapon") values = readWeaponCard(item, parts, findings);
  else if (item.type === "armor") values = readArmorCard(item, parts, findings);
  else values = readUsableCard(item, parts, whole, findings);

  for (const field of DESCRIPTIVE.flatMap((id) => parts.short[id] ?? [])) findings.keep(field);
  values.actions = soundActions(values, whole, findings);
  return { kind: "item", values, ...findings.close(whole) };
}

/** Several traits with no card around them are a card each. */
export function splitBareTraits(text: Passage): Passage[] {
  const { lead, fields } = CARD.cut(text);
  const areBare = lead.text === "" && fields.length > 1 && fields.every(({ id }) => id === "trait");
  return areBare && !text.has(RANKED_PRICE) ? fields.map(({ whole }) => whole) : [text];
}

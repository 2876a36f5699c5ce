/** A monster's stat block, or the looser form of a mount or a summoned creature. */
import { LIMITS } from "../../engine";
import { soundActions } from "./check";
import { type Field, Layout } from "./fields";
import { hasProtection, readProtections, statList } from "./figures";
import { Findings } from "./findings";
import { Lexicon } from "./lexicon";
import { nameOf, newItem, RANKED_PRICE, readName, readRank } from "./names";
import { type Passage, pattern } from "./passage";
import type { Thing } from "./reading";
import { ATTRIBUTE_ROW, MONSTER_RANK, readNumbers, readSpeeds } from "./stat-numbers";
import { readStatWeapons } from "./stat-weapons";
import type { CreatureValues } from "./values";
import { actionsOfWeapon, adjustRoll, readTrait, type Weapon, WEAPON_DAMAGE } from "./weapon";
import { ATTRIBUTES, FEATURES, FIGURES, TRAITS } from "./words";

const { speed, ...OTHER_FIGURES } = FIGURES.entries;

const LABELS = new Lexicon({
  // The book's table has a row for 政治, which is no Skill of the game.
  numbers: [...Object.values({ ...TRAITS.entries, ...OTHER_FIGURES }), "政治 基本能力 属性 技能"].join(" "),
  speed: `${speed} 移动`,
  feats: "专长",
  attack: "攻击 攻击能力 天生武器 武器",
  defense: "防御 防御能力 天生防御",
  traits: "特性 特殊能力",
  price: "价格",
  flavor: "描述 分类 本质",
});
type Label = keyof typeof LABELS.entries;
const STAT_BLOCK = new Layout(LABELS, ["traits", "flavor"]);

/** What can follow a creature's name: its Rank, its price, its source, its Attributes, or a new line. */
const TITLE_END = pattern`${MONSTER_RANK}|${RANKED_PRICE}|出自《|${ATTRIBUTE_ROW}|\n`;
/** A row of Attributes that is not what something needs of its user. */
const ROW = pattern`(?<!(?:前提|先决|需求|前置)[^\n]{0,30})${ATTRIBUTE_ROW}`;
const ATTRIBUTE = pattern`${ATTRIBUTES}`;
/** A type of creature, `不死生物`, unless the text denies it or speaks of immunity to it. */
const FEATURE = pattern`(?<![免对非]疫?)${FEATURES}`;
/** A trait that gives a feature with no premise: `获得盲视`. */
const GAINED_FEATURE = pattern`(?<=^[^。,若当时可不]{0,8}|所以)获得[“「]?${FEATURES}`;
/** One feat of a list as it was typed, with its level: `闪避 2`. */
const FEAT = /[^\s,，、;；。\d０-９]+(?:\s*[\d０-９]+)?/g;
const ENDS_IN_HEADING = /(?:^(?!攻击|防御)(?:变[种体]:)?|\n)[^\n\d。,:【】]{2,16}:?$/;
/** A remark on a figure's floor: `不会降到0以下`. */
const FLOOR_REMARK = /[^,。]{0,20}到0以下/;

/** Three Attributes in a row make a stat block, unless they are what a card needs of its user, or what it summons. */
export function isStatBlock(text: Passage): boolean {
  if (text.slice(0, 60).has(MONSTER_RANK)) return text.has(/\d/);
  const row = text.findAll(ROW).find(({ passage }) => passage.findAll(ATTRIBUTE).length >= 3);
  return row !== undefined && !text.slice(0, row.start).has(/(?:效果|威力值?|能耗|武器基[本础]属性):/);
}

class StatBlockReader {
  private readonly findings = new Findings();
  private readonly creature: CreatureValues = {
    traits: {},
    absent: [],
    skills: [],
    printed: {},
    stats: [],
    features: [],
    items: [],
  };
  private readonly stats: Record<string, number> = {};
  private readonly weapons: Weapon[] = [];
  private readonly traits: Field[] = [];
  /** What is said of all its attacks. */
  private readonly attackRemarks: Passage[] = [];
  private section: Label = "numbers";
  /** The attack and defense fields so far. */
  private readonly combatFields: Field<Label>[] = [];
  /** A heading among the traits, or before a second list of attacks or defenses, starts a variant of the creature. */
  private isInVariant = false;

  read(whole: Passage): Thing {
    const { creature, findings } = this;
    const { lead, fields } = STAT_BLOCK.cut(whole);
    this.readTitle(lead, whole);
    for (const [index, field] of fields.entries()) {
      this.isInVariant ||= this.startsOver(field) && fields[index - 1]?.whole.has(ENDS_IN_HEADING) === true;
      this.readField(field);
    }
    for (const remark of this.attackRemarks) {
      for (const { attack } of this.weapons) adjustRoll(attack, remark, findings);
    }
    for (const trait of this.traits) this.readTrait(trait);

    const given = Object.keys(ATTRIBUTES.entries).filter((id) => id in creature.traits || creature.absent.includes(id));
    if (given.length < Object.keys(ATTRIBUTES.entries).length) findings.markMissing("attributesMissing", whole);
    const weapons = this.weapons.map((weapon) => ({ ...weapon.values, actions: actionsOfWeapon(weapon) }));
    creature.items = [...weapons, ...creature.items].slice(0, LIMITS.list);
    for (const item of creature.items) item.actions = soundActions(item, whole, findings);
    creature.stats = statList(this.stats);
    return { kind: "creature", values: creature, ...findings.close(whole) };
  }

  private readTitle(lead: Passage, whole: Passage): void {
    const { creature, findings } = this;
    const nameEnd = lead.find(TITLE_END)?.start;
    creature.name = readName(lead.slice(0, nameEnd), whole, findings);
    const rank = findings.take("rank", lead, MONSTER_RANK);
    creature.rank = rank ? rank.groups.rank : readRank(lead.slice(nameEnd ?? 0, lead.find(/\n/)?.start), findings);
    findings.keepAll(lead, /出自《[^》\n]{0,60}》/);
    this.readHead(lead);
  }

  private readHead(passage: Passage): void {
    readProtections(passage, this.stats, this.findings);
    readNumbers(passage, this.creature, this.findings);
    this.readFeatures(passage);
  }

  private readFeatures(passage: Passage): void {
    for (const { passage: word } of this.findings.findUnread(passage, FEATURE)) {
      this.findings.read("feature", word);
      this.creature.features = [...new Set([...this.creature.features, FEATURES.idOf(word.text) ?? ""])];
    }
  }

  /** Whether it gives attacks or defenses anew, and does not just go on with those before it. */
  private startsOver({ id, label }: Field<Label>): boolean {
    const earlier = this.combatFields.filter((field) => field.id === id);
    return earlier.some((field) => id !== this.section || field.label.text === label.text);
  }

  private readField(field: Field<Label>): void {
    const { id, label, value, whole } = field;
    const { findings } = this;
    const isNamedLikeLabel = id === "numbers" && this.section === "traits" && value.has(/^[一-鿿]/);
    if (id === "trait" || isNamedLikeLabel) return this.readNamed(field);
    if (this.isInVariant) return findings.mark("notRead", whole);
    if (id === "attack" || id === "defense" || id === "traits") this.section = id;
    if (id === "attack" || id === "defense") this.combatFields.push(field);

    if (id === "numbers") return this.readHead(whole);
    if (id === "attack") this.readAttacks(field);
    else if (id === "traits") this.readFeatures(value);
    else if (id === "defense") this.readDefense(field);
    else this.readHeadField(field);
    findings.keep(label);
  }

  /** Such a field may be followed by unlabelled numbers and creature types. */
  private readHeadField({ id, value }: Field<Label>): void {
    const { creature, findings } = this;
    const own = value.before(id === "flavor" ? ATTRIBUTE_ROW : /\n/);
    if (id === "speed") readSpeeds(own, creature.printed, findings);
    else if (id === "feats") this.readFeats(own);
    else if (id === "price") creature.rank ??= readRank(own, findings);
    else findings.keep(own);
    this.readHead(value.slice(own.text.length));
  }

  /** A field with a name of its own is a weapon or a defense if it stands among those and reads like one. */
  private readNamed(field: Field): void {
    const { label, value } = field;
    const opening = field.whole.slice(0, label.text.length + 24);
    const isPassive = !opening.has(/动作|^\D*(?:造成|受到)/);
    if (this.section === "numbers" && value.has(/^(?:\d|\||$)/)) this.readHead(field.whole);
    else if (this.section === "attack" && isPassive && opening.has(WEAPON_DAMAGE)) {
      this.findings.read("name", label);
      this.weapons.push(...readStatWeapons(label, value, true, this.findings));
    } else if (this.section === "defense" && isPassive && hasProtection(opening)) this.readDefense(field);
    else if (value.text === "") this.isInVariant ||= this.section === "traits";
    else if (this.isInVariant) this.findings.mark("notRead", field.whole);
    else this.traits.push(field);
  }

  private readAttacks({ label, value }: Field): void {
    this.attackRemarks.push(value.before(WEAPON_DAMAGE));
    this.weapons.push(...readStatWeapons(label, value, false, this.findings));
  }

  /** Only worn armor can have a figure of its own against ranged attacks. */
  private readDefense({ label, whole }: Field): void {
    const { stats, findings } = this;
    findings.keepAll(whole, FLOOR_REMARK);
    readProtections(whole, stats, findings);
    const { armor = 0, rangedArmor } = stats;
    if (rangedArmor === undefined) return;
    this.creature.items.push({ ...newItem("armor", nameOf(label), whole), stats: statList({ armor, rangedArmor }) });
    delete stats.armor;
    delete stats.rangedArmor;
  }

  private readFeats(line: Passage): void {
    this.readFeatures(line);
    this.findings.read("feats", line);
    for (const [typed] of line.text === "无" ? [] : line.typed.matchAll(FEAT)) {
      this.creature.items.push({ ...newItem("ability", typed.slice(0, LIMITS.name)), isFeat: true });
    }
  }

  private readTrait({ label, value, whole }: Field): void {
    const name = nameOf(label);
    if (FEATURES.idOf(label.text)) this.readFeatures(label);
    const gained = value.find(GAINED_FEATURE)?.passage;
    if (gained) {
      this.readFeatures(gained);
      this.findings.keep(gained);
    }
    this.findings.read("name", label);
    const actions = readTrait(value, name, this.weapons, this.findings).map((action) => ({
      ...action,
      name: undefined,
    }));
    this.creature.items.push({ ...newItem("ability", name, whole), actions });
  }
}

export function readStatBlock(whole: Passage): Thing {
  return new StatBlockReader().read(whole);
}

/** The weapons of a stat block, which stand in running text: `牙齿视为3L，破甲1，2B的蹄子`. */
import type { Findings } from "./findings";
import { nameOf, newItem } from "./names";
import type { Match, Passage } from "./passage";
import { readTrait, readWeapon, type Weapon, WEAPON_DAMAGE } from "./weapon";

const MOST_WEAPONS = 20;
/** What comes before a weapon's name: punctuation, or a figure of the weapon before it. */
const BOUNDARY = /[,。、;:\n】]|(?:破[甲魔]|高速)\d+|\d(?:破[甲魔]|高速|加骰)/;
/** The words around a name that are no part of it, as in `拥有爪子视为`. */
const FILLER = /^.*(?:拥有|获得|具有)|(?:天生)?(?:武器)?(?:伤害)?(?:视为|为)?$/;
/** A name after its damage: `2B的蹄子`. */
const NAME_AFTER = /的?(?<name>(?![肉白远天][搏刃程生]武器|武器|破[甲魔]|高速|伤害)[一-鿿]{1,8})/;
/** A name that is a clause of its own, before the one with its damage: `尾巴,`. */
const NAME_ALONE = /(?<=^|[\n:。])(?<name>[一-鿿]{1,6}),$/;
/** Damage after one of these belongs to an effect, and not to a weapon. */
const NO_WEAPON = /(?:提升|增加|造成|受到|额外)$/;

interface Place {
  figure: Match;
  /** Where its words start, and where the part of them that gives its name and damage ends. */
  start: number;
  end: number;
  name?: Passage;
}

function placeOf(text: Passage, figure: Match, since: number): Place {
  const before = text.slice(Math.max(since, figure.start - 30), figure.start);
  const clause = before.slice(before.findAll(BOUNDARY).at(-1)?.end ?? 0);
  const start = figure.start - clause.text.length;
  const lead = clause.without(FILLER);
  if (lead.text !== "") return { figure, start, end: figure.end, name: lead };

  const after = text.matchAt(NAME_AFTER, figure.end);
  if (after) return { figure, start, end: after.end, name: after.part("name") };
  const natural = clause.find(/天生武器/);
  if (natural) return { figure, start, end: figure.end, name: natural.passage };
  const alone = text.slice(since, start).find(NAME_ALONE);
  return { figure, start: alone ? since + alone.start : start, end: figure.end, name: alone?.part("name") };
}

/** The weapons in one field. The first takes the field's `label` as its name if `isNamed`, or if it has no other. */
export function readStatWeapons(label: Passage, text: Passage, isNamed: boolean, findings: Findings): Weapon[] {
  const places: Place[] = [];
  for (const figure of text.findAll(WEAPON_DAMAGE).slice(0, MOST_WEAPONS)) {
    const since = places.at(-1)?.end ?? 0;
    const isWeapon = figure.start >= since && !text.slice(since, figure.start).has(NO_WEAPON);
    if (isWeapon) places.push(placeOf(text, figure, since));
  }
  return places.map(({ figure, start, end, name: ownName }, index) => {
    const words = text.slice(start, places[index + 1]?.start).trim();
    const name = (isNamed && index === 0) || !ownName ? label : ownName;
    const item = newItem("weapon", nameOf(name), words);
    findings.read("name", text.slice(start, end));
    // In `爪子2L，牙齿3L，【破甲2】`, the last words may be meant for both.
    const followsBareWeapon = text.slice(places[index - 1]?.end ?? start, start).has(/^[,、]$/);
    const last = text.slice(end, start + words.text.length);
    if (followsBareWeapon && index === places.length - 1 && last.has(/[一-鿿]/)) {
      findings.mark("lastWeaponOnly", last.slice(last.has(/^,/) ? 1 : 0).before(/[。\n]/));
    }
    const stated = words.find(/(?:肉搏|白刃|远程)武器/)?.passage.text ?? "";
    const hints = label.has(/天生/) ? [label.text] : [stated, name.text, words.find(/天生/) ? "天生" : ""];
    const weapon = readWeapon(item, words, figure, hints, findings);
    weapon.variants.push(...readTrait(words, undefined, [weapon], findings));
    return weapon;
  });
}

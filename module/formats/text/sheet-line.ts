/** The dice bot's `.st` lines, which set or change a character's numbers. */
import { isTraitName, LIMITS, OrdealError, unlessRefused } from "../../engine";
import { evaluate } from "../../engine/model/formula";
import { Findings } from "./findings";
import { Lexicon } from "./lexicon";
import { nameOf } from "./names";
import { type Match, type Passage, pattern } from "./passage";
import type { Thing } from "./reading";
import { POOL, type SheetChange, type SheetValues } from "./values";
import { ATTRIBUTES, FIGURES, POOLS, SUB_SKILLED, TRAITS } from "./words";

/** The commands that a bot's export holds: `.st`, `.nn` and `.ww`. */
export const BOT_LINE = /^[.。!/](?:ST|NN|WW)/;
/** The bot's commands that Ordeal does not have, such as `.st show`. */
const COMMAND = /^[.。!/](?:ST(?:SHOW|LIST|DEL|RM|FMT|EXPORT|HELP|CLR|CLEAR)|WWSET)/;
const CLEARING = /^[.。!/]ST(?:CLR|CLEAR)$/;
const PREFIX_LENGTH = ".ST".length;

/** A bot's sheet often repeats a value under these. */
const SHORT_NAMES = new Lexicon({ str: "STR", dex: "DEX", sta: "STA CON", int: "INT", size: "SIZ", healthMax: "HP" });

/** A name before the pairs: `阿青-力量3`, `阿青#力量3`. */
const CHARACTER_NAME = /(?<name>[^-#:=,&]{1,60})(?:#|-(?=[^\d(=,]))/;
/** A known name with the start of its value: `力量3`. */
const NUMBERED = pattern`(?:${TRAITS}|${FIGURES}|${SHORT_NAMES})[\d+(]`;
/** Numbers and dice with arithmetic: `3`, `(2+1)*2`, `1d6+2`. */
const VALUE = /(?:\(*(?:\d+(?:\.\d+)?(?:D\d+)?|D\d+)\)*(?:[-+*/](?=[\d(D]))?){1,12}/;
/** An absent Attribute, `智力-`, or a name and its value: `力量3`, `生命-=2`, `手艺:锻造2`. */
const PAIR = pattern`
  (?<absent>${ATTRIBUTES})[:=]?-(?![\d(=]|D\d)|
  (?:(?<skill>${SUB_SKILLED})[:-](?=[^\d(=+-]))?(?<name>[^\d,、;:=+*/()|∞-]{1,40})(?:[:=](?![+-]=))?(?<sign>[+-]=?)?(?<value>${VALUE})`;
/** One of the usual pools, `魔力值`, or any name that is called a pool: `怒气池`. */
const POOL_NAME = pattern`^(?<pool>${POOLS}|MP)[值池]?$|^(?<own>.+)池$`;

function targetOf(name: Passage): Pick<SheetChange, "target" | "name"> {
  const target = TRAITS.idOf(name.text) ?? FIGURES.idOf(name.text) ?? SHORT_NAMES.idOf(name.text);
  if (target) return { target };
  const { pool, own } = name.find(POOL_NAME)?.groups ?? {};
  // A card's cost finds its pool by name, so the usual pools get one spelling.
  if (pool) return { target: POOL, name: pool.replace("MP", "魔力") };
  return own ? { target: POOL, name: nameOf(name.slice(0, own.length)) } : { name: nameOf(name) };
}

function subSkillOf(skill: string, name: string): Pick<SheetChange, "target" | "name"> {
  return isTraitName(name) ? { target: SUB_SKILLED.idOf(skill), name } : { name };
}

/** Nothing here rolls dice, so a value with dice in it has none. */
function valueOf(expression: string): number | undefined {
  return unlessRefused(() => evaluate(expression, () => undefined, { item: ".st", field: "value" }));
}

function changeOf(pair: Match, findings: Findings): SheetChange | undefined {
  const { absent, skill, sign, value: expression = "" } = pair.groups;
  const name = pair.part("name");
  if (!name) {
    findings.read("change", pair.passage);
    return { target: ATTRIBUTES.idOf(absent), isAbsent: true };
  }
  // `-=` takes off all that follows it, while a bare sign belongs to the first number.
  const value = valueOf(sign === "-=" ? `0-(${expression})` : `0${sign?.charAt(0) ?? "+"}${expression}`);
  if (value === undefined || Math.abs(value) > LIMITS.amount) {
    findings.mark(value === undefined ? "notRead" : "tooLarge", pair.passage);
    return undefined;
  }
  const target = skill ? subSkillOf(skill, nameOf(name)) : targetOf(name);
  if (target.target) findings.read("change", pair.passage);
  else findings.mark("unknownName", pair.passage);
  return { ...target, value, ...(sign && { isRelative: true }) };
}

/** As in the bot, the last of two values for one name counts. */
function addChange(changes: SheetChange[], change: SheetChange, words: Passage, findings: Findings): void {
  const isSame = ({ target, name }: SheetChange): boolean => target === change.target && name === change.name;
  const earlier = changes.findLast(isSame);
  if (earlier && !earlier.isRelative && !change.isRelative) {
    if (earlier.value !== change.value) findings.mark("repeated", words);
    changes[changes.indexOf(earlier)] = change;
  } else if (changes.length < 2 * LIMITS.list) changes.push(change);
  else findings.mark("notRead", words);
}

/** `阿青-力量3` names a character. `智力-感知3` and `手艺-锻造2` do not. */
function characterNameIn(line: Passage): Match | undefined {
  const match = line.matchAt(CHARACTER_NAME, PREFIX_LENGTH);
  const name = match?.part("name");
  const isPair = name && match?.passage.has(/-$/) && (name.has(NUMBERED) || TRAITS.idOf(name.text) !== undefined);
  return isPair ? undefined : match;
}

function readLine(line: Passage, values: SheetValues, findings: Findings): void {
  findings.keep(line.slice(0, PREFIX_LENGTH));
  if (line.has(/^.WW/)) return findings.mark("notRead", line);
  const named = line.has(/^.NN/) ? line.matchAt(/(?<name>.*)/, PREFIX_LENGTH) : characterNameIn(line);
  const name = named?.part("name");
  if (name) {
    values.name = nameOf(name);
    findings.read("name", name);
  }
  for (const pair of line.slice(named?.end ?? PREFIX_LENGTH).findAll(PAIR)) {
    const change = changeOf(pair, findings);
    if (change) addChange(values.changes, change, pair.passage, findings);
  }
}

/** A line that names another character starts a thing of its own. */
function byCharacter(text: Passage): Passage[] {
  const starts: number[] = [];
  let current: string | undefined;
  let wasRenamed = false;
  for (const { passage: line, start } of text.findAll(/[^\n]+/)) {
    const name = line.has(/^.ST/) ? characterNameIn(line)?.groups.name : undefined;
    const isAnother = name !== undefined && current !== undefined && name !== current;
    if (isAnother || (wasRenamed && line.has(CLEARING))) starts.push(start);
    current = name ?? current;
    wasRenamed = line.has(/^.NN/);
  }
  return text.cutAt(starts);
}

/** Reads a run of bot lines. It throws for a command that Ordeal does not have, and gives nothing for no pairs. */
export function readSheetLines(text: Passage): Thing[] {
  return byCharacter(text).flatMap((whole) => {
    const findings = new Findings();
    const values: SheetValues = { changes: [] };
    const lines = whole.split(/\n/);
    for (const line of lines) {
      const isExport = line.has(CLEARING) && lines.length > 1;
      const command = line.find(COMMAND)?.passage.typed;
      if (isExport) findings.keep(line);
      else if (command) throw new OrdealError("pasteCommand", { command });
      else if (line.has(/^.ST.*&/)) throw new OrdealError("pasteFormula");
      else readLine(line, values, findings);
    }
    return values.changes.length > 0 ? [{ kind: "sheet" as const, values, ...findings.close(whole) }] : [];
  });
}

/** Words for the engine's ids. All of them are plain text, which whoever shows it must escape. */
import { iconPath } from "../constants";
import { actorAt } from "../data/creature";
import { userMayRead } from "../data/readers";
import { SPECIALTY } from "../data/specialties";
import { contextOf } from "../data/world-rules";
import { type Definition, type Line, parentTrait, type Prompt, type Scalar, subSkillName } from "../engine";
import { nameFor } from "./names";

export type TextData = Readonly<Record<string, Scalar | undefined>>;

export function t(key: string, data?: TextData): string {
  return data ? game.i18n.format(key, data as Record<string, string>) : game.i18n.localize(key);
}

/** "First: second", with the colon of the user's language. */
export function pairText(first: Scalar | undefined, second: Scalar | undefined): string {
  return t("ORDEAL.Text.pair", { first, second });
}

/** The key that words an id: the ruleset's own, or else the common one. */
export function termKey(ruleset: string, kind: string, id: string): string | undefined {
  // A GM's own sentence is no key, and may hold dots.
  if (!/^[\w.:=-]+$/.test(id)) return undefined;
  return [`ORDEAL.${ruleset}.${kind}.${id}`, `ORDEAL.Common.${kind}.${id}`].find((key) => game.i18n.has(key));
}

/** An id in the user's language. One that has no word, such as a GM's own, stands for itself. */
export function term(ruleset: string, kind: string, id: string, data?: TextData): string {
  const key = termKey(ruleset, kind, id);
  if (key) return t(key, data);
  const name = kind === "trait" && subSkillName(id);
  return name ? t("ORDEAL.Text.subSkill", { skill: term(ruleset, kind, parentTrait(id)), name }) : id;
}

export function rulesetName(ruleset: string): string {
  return game.i18n.has(`ORDEAL.${ruleset}.name`) ? t(`ORDEAL.${ruleset}.name`) : ruleset;
}

function definitionIn(ruleset: string, id: string): Definition | undefined {
  return contextOf(ruleset).definitions.get(id);
}

export function conditionName(ruleset: string, id: string): string {
  const key = termKey(ruleset, "condition", `${id}.name`);
  return definitionIn(ruleset, id)?.name ?? (key ? t(key) : id);
}

export function tierName(ruleset: string, condition: string, id: string): string {
  const tier = definitionIn(ruleset, condition)?.tiers?.find((each) => each.id === id);
  return tier?.name ?? term(ruleset, "tier", id);
}

/** A condition with its amount, as a link or a card offers it: "Pain 3". */
export function gainName(ruleset: string, { condition, amount }: { condition: string; amount?: number }): string {
  return [conditionName(ruleset, condition), amount].join(" ").trim();
}

export function conditionText(ruleset: string, id: string): string {
  const key = termKey(ruleset, "condition", `${id}.text`);
  return definitionIn(ruleset, id)?.description ?? (key ? t(key) : "");
}

export function conditionIcon(ruleset: string, id: string): string {
  return iconPath(definitionIn(ruleset, id)?.icon);
}

export function listOf(words: readonly string[]): string {
  // Foundry's code for Chinese is none that `Intl` knows, so its own formatter would join the words in English.
  return new Intl.ListFormat(game.i18n.lang === "cn" ? "zh" : "en", { style: "short" }).format(words);
}

/** "+2" or "−2". */
export function signedNumber(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

/** Where a line comes from. A secret one keeps its number and loses its name, unless a GM is looking. */
export function lineLabel(ruleset: string, line: Line): string {
  const { origin, source, label } = line;
  if (!userMayRead(game.user, undefined, { about: "line", line })) return t("ORDEAL.Text.hiddenLine");
  if (origin === "condition") return conditionName(ruleset, source);
  if (origin === "rule" && source === SPECIALTY && label) {
    return pairText(term(ruleset, origin, source), label);
  }
  return label ?? (origin === "effect" ? source : term(ruleset, origin, source));
}

/** What a line does: "−3", "halved", "fails". */
export function lineEffect({ op, value }: Pick<Line, "op" | "value">): string {
  if (op === "add") return signedNumber(value);
  return t(`ORDEAL.Text.op.${op}`, { value: op === "result" ? signedNumber(value) : value });
}

/** "Fortitude", or "Strength + Brawl". */
export function checkName(
  ruleset: string,
  { name, traits = [] }: { name?: string; traits?: readonly string[] },
): string {
  const parts = traits.map((trait) => term(ruleset, "trait", trait));
  return (name === undefined ? parts : [term(ruleset, "check", name), ...parts]).join(" + ");
}

/** "Nausea: Save". */
export function promptName(
  ruleset: string,
  { condition, label, kind }: Pick<Prompt, "condition" | "label" | "kind">,
): string {
  const action = term(ruleset, "action", label ?? kind);
  return condition === undefined ? action : pairText(conditionName(ruleset, condition), action);
}

const SPANS = [
  ["days", 86_400],
  ["hours", 3600],
  ["minutes", 60],
  ["seconds", 1],
] as const;

/** A span in rounds while it is short, and otherwise in its two largest units. */
export function spanText(seconds: number, round?: number): string {
  if (round && seconds <= 10 * round) return t("ORDEAL.Text.span.rounds", { count: Math.ceil(seconds / round) });
  let left = Math.ceil(seconds);
  const parts = SPANS.flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 || (size === 1 && seconds === 0) ? t(`ORDEAL.Text.span.${unit}`, { count }) : [];
  });
  return parts.slice(0, 2).join(" ");
}

/** The name of the creature that a uuid stands for. Anything else is a name already. */
export function creatureName(id: string): string {
  if (!/^(?:Actor|Scene)\.[\w.]+$/.test(id)) return id;
  const actor = actorAt(id);
  return actor ? actorName(actor) : t("ORDEAL.Text.gone");
}

/** What this user reads as a creature's name. */
export function actorName(actor: Actor): string {
  return nameFor(game.user, actor);
}

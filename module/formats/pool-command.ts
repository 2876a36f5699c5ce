/** Reads the dice bot's command for a pool of dice, such as `.ww 10a8+2 slash`. */
import { OrdealError, sum } from "../engine";

const POOL_LIMITS = { length: 300, dice: 500, sides: 100, extra: 999, repeats: 10 } as const;

/** Foundry gives up on a roll once this many dice have been thrown for it. */
const MOST_THROWN = 999;

export interface Pool {
  dice: number;
  sides: number;
  /** The least face that rolls again. Absent if none does. */
  again?: number;
  /** The least face that succeeds, or the greatest if the pool `rollsUnder`. */
  target: number;
  rollsUnder: boolean;
  /** Extra successes. */
  extra: number;
}

export interface PoolCommand extends Pool {
  repeats: number;
  reason: string;
}

/** `.ww`, `.w` and `/ww` always start the command. */
const WORDS = [
  /^(?:[.。!]ww?|\/ww)(?=$|[^a-z]|[akmq]\d|set\b)/i,
  // These could as well be talk, or a roll of other dice, so they count only before a pool.
  /^(?:[.。!]r|ww)(?=\s*(?:\d+\s*#\s*)?\d+a\d)/i,
];

/** `3#10a8k7+2`: the repeats, the dice, options of a letter and a number, and extra successes. Each is optional. */
const EXPRESSION =
  /^\s*(?:(?<repeats>\d+)\s*#\s*)?(?<dice>\d+)?(?<options>(?:\s*[akmq]\d+)*)(?<extras>(?:\s*[+-]\s*\d+)*)/i;

/** What follows the expression is a reason, unless it looks like more of the expression. */
const MORE_EXPRESSION = /^(?:\s*[-+*/#()]\s*(?:$|[\d(])|\s*[+*#]|[.,]\d|\s*[a-z]-?\d|[a-z](?![a-z]))/i;

/** Turns full-width forms into plain ones. Each character keeps its place, so that a reason can be kept as typed. */
function folded(text: string): string {
  return text.replace(/[^ -~]/g, (character) => {
    const plain = character === "−" ? "-" : character.normalize("NFKC");
    return plain.length === 1 ? plain : character;
  });
}

/** The command's word as the message spells it, or `undefined` for any other message. */
export function poolWordIn(message: string): string | undefined {
  const start = folded(message.slice(0, POOL_LIMITS.length));
  const word = WORDS.map((pattern) => pattern.exec(start)?.[0]).find(Boolean);
  return word && message.slice(0, word.length);
}

/** `code` is that of the error for a number outside its range. */
function requireWithin(code: string, value: number, least: number, most: number): number {
  if (value < least || value > most) throw new OrdealError(code, { least, most });
  return value;
}

function optionsIn(text: string): Partial<Record<string, number>> {
  const options: Record<string, number> = {};
  for (const [, letter = "", digits] of text.toLowerCase().matchAll(/([a-z])(\d+)/g)) {
    if (letter in options) throw new OrdealError("poolOptionTwice", { letter });
    options[letter] = Number(digits);
  }
  if ("k" in options && "q" in options) throw new OrdealError("poolTwoTargets");
  return options;
}

function sumOf(extras: string): number {
  const terms = extras.replace(/\s/g, "").match(/[+-]\d+/g) ?? [];
  const checked = terms.map((term) => requireWithin("poolExtra", Number(term), -POOL_LIMITS.extra, POOL_LIMITS.extra));
  return sum(checked);
}

/** Refuses a pool whose dice would roll again so often that Foundry might give up on it. */
function requireEnd({ dice, sides, again }: Pool): void {
  const chanceAgain = again === undefined ? 0 : (sides - again + 1) / sides;
  const mean = dice / (1 - chanceAgain);
  const deviation = Math.sqrt(dice * chanceAgain) / (1 - chanceAgain);
  if (mean + 6 * deviation > MOST_THROWN) throw new OrdealError("poolEndless", { limit: MOST_THROWN });
}

function poolOf({ dice = "10", options = "", extras = "" }: Partial<Record<string, string>>): Pool {
  const { a: again = 10, k: from = 8, m: sides = 10, q: under } = optionsIn(options);
  if (again === 1) throw new OrdealError("poolAlwaysAgain");
  const pool = {
    dice: requireWithin("poolDice", Number(dice), 1, POOL_LIMITS.dice),
    sides: requireWithin("poolSides", sides, 2, POOL_LIMITS.sides),
    again: again > 0 && again <= sides ? again : undefined,
    target: requireWithin("poolTarget", under ?? from, 1, sides),
    rollsUnder: under !== undefined,
    extra: requireWithin("poolExtra", sumOf(extras), -POOL_LIMITS.extra, POOL_LIMITS.extra),
  };
  requireEnd(pool);
  return pool;
}

export function readPoolCommand(message: string): PoolCommand {
  if (message.length > POOL_LIMITS.length) throw new OrdealError("poolTooLong", { limit: POOL_LIMITS.length });
  const typed = message.slice(poolWordIn(message)?.length);
  const text = folded(typed);
  if (/^\s*set\b/i.test(text)) throw new OrdealError("poolSet");

  const match = EXPRESSION.exec(text);
  const parts = match?.groups ?? {};
  const end = match?.[0].trimEnd().length ?? 0;
  const rest = text.slice(end);
  // `.ww -3` or `.ww Strength+Brawl` was not meant as the ten dice of a bare command.
  const isSumWithoutDice = !parts.dice && !parts.options && (text.includes("+") || Boolean(parts.extras));
  if (isSumWithoutDice || MORE_EXPRESSION.test(rest)) throw new OrdealError("poolUnreadable", { text: typed.trim() });

  const repeats = requireWithin("poolRepeats", Number(parts.repeats ?? 1), 1, POOL_LIMITS.repeats);
  return { ...poolOf(parts), repeats, reason: typed.slice(end).trim() };
}

/** The pool as the bot writes it, without the options that are at their defaults. */
export function poolNotation({ dice, sides, again = 0, target, rollsUnder, extra }: Pool): string {
  const parts = [`${dice}a${again}`];
  if (rollsUnder) parts.push(`q${target}`);
  else if (target !== 8) parts.push(`k${target}`);
  if (sides !== 10) parts.push(`m${sides}`);
  if (extra !== 0) parts.push(extra > 0 ? `+${extra}` : String(extra));
  return parts.join("");
}

/** The pool as a formula of Foundry's, which counts the rolled successes. */
export function poolFormula({ dice, sides, again, target, rollsUnder }: Pool): string {
  const explosion = again === undefined ? "" : `x>=${again}`;
  return `${dice}d${sides}${explosion}cs${rollsUnder ? "<=" : ">="}${target}`;
}

/** The bot adds extra successes to any roll. The game adds them only if a die succeeded. */
export function poolResult({ extra }: Pool, rolled: number): number {
  return rolled > 0 ? Math.max(0, rolled + extra) : 0;
}

/** The things of one paste, each with the place where it is to go. */
import { creatureOf } from "../../data/creature";
import { OrdealError } from "../../engine";
import { type ThingValues, GAME, type Reading, type Thing } from "../../formats/text";
import { t } from "../../text/terms";

export const RULESET = GAME.id;

/** A new actor, or an item of the world. */
export const NEW = "new";
export const NOWHERE = "nowhere";

export type PasteEntry = ThingValues & {
  /** `NEW`, `NOWHERE`, an actor's uuid, or the `placeOf` another entry, which stands for wherever that one goes. */
  into: string;
  /** What is kept in the notes or the description. */
  text: string;
};

export function placeOf(index: number): string {
  return `entry-${index}`;
}

export function canReceive(actor: Actor): boolean {
  const { ruleset, isLocked } = creatureOf(actor);
  return actor.isOwner && ruleset === RULESET && !isLocked;
}

export function requireReceiver(actor: Actor): void {
  if (!canReceive(actor)) throw new OrdealError("pasteActor", { name: actor.name });
}

/** Of `.st` lines for several characters, the actor takes those with its name, or else those with the first name. */
function isLineFor(actor: Actor, { values: { name } }: Thing, things: readonly Thing[]): boolean {
  const names = things.flatMap(({ kind, values }) => (kind === "sheet" && values.name ? [values.name] : []));
  return !name || name === (names.includes(actor.name) ? actor.name : names[0]);
}

/** A stat block describes `actor` only if it is the one block, and is no monster that came along with a character's cards. */
function destinationOf(thing: Thing, things: readonly Thing[], actor?: Actor): string {
  const { kind } = thing;
  if (!actor || (kind === "sheet" && !isLineFor(actor, thing, things))) return NEW;
  const isOnlyBlock = things.filter((thing) => thing.kind === "creature").length === 1;
  const fits = kind !== "creature" || (isOnlyBlock && (actor.type === "npc" || things.length === 1));
  return fits ? actor.uuid : NEW;
}

/** Text that was passed over is kept with the thing after it, or else with the last. */
export function entriesOf(text: string, { things, skipped }: Reading, actor?: Actor): PasteEntry[] {
  return things.map((thing, index) => {
    const from = things[index - 1]?.span.end ?? 0;
    const to = index === things.length - 1 ? text.length : thing.span.start;
    const spans = [thing.span, ...skipped.filter(({ start }) => start >= from && start < to)];
    const kept = spans.sort((a, b) => a.start - b.start).map(({ start, end }) => text.slice(start, end));
    return { ...thing, into: destinationOf(thing, things, actor), text: kept.join("\n") };
  });
}

const OPENING_LENGTH = 12;

/** What is missing from one trait of a stat block is told with that trait's first words. */
export function markTexts(text: string, { kind, span: whole, marks }: Thing): string[] {
  return marks.map(({ code, span: { start, end } }) => {
    const reason = t(`ORDEAL.Paste.mark.${code}`);
    const isInTrait = start === end && kind === "creature" && start > whole.start;
    const words = isInTrait ? `${text.slice(start, start + OPENING_LENGTH)}…` : text.slice(start, end);
    return words ? t("ORDEAL.Paste.quoted", { reason, words: words.replaceAll(/\s+/g, " ") }) : reason;
  });
}

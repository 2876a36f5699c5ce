/** A whole card for one user: its title, its parts in their order, the parts that are folded away, and its footer. */
import { isClaim } from "../../cards/card";
import { isActionRow, isRow, type Part } from "../../cards/parts";
import { subjectName } from "../../cards/subject";
import { iconPath } from "../../constants";
import { findActor } from "../../data/creature";
import { presentView, userMayRead } from "../../data/readers";
import { conditionName, listOf, spanText, t } from "../../text/terms";
import type { FooterButton, ShownCard } from "./part-view";
import { viewOfPart, viewOfType } from "./parts";
import { renderNow } from "./templates";

/** The fold's summary names this many creatures. */
const MOST_NAMES = 3;

interface DrawnPart {
  part: Part;
  html: string;
}

export interface CardContext {
  title?: string;
  icon?: string;
  parts: DrawnPart[];
  aside?: { summary: string; parts: DrawnPart[] };
  footer: FooterButton[];
  isBlank: boolean;
}

/** A title such as "Nausea 4" must go when the card's Nausea is hidden. */
function namesSecret(text: string, { parts }: ShownCard): boolean {
  return parts.some((part) => {
    const actor = part.type === "result" ? findActor(part.subject.actor) : undefined;
    const view = presentView(actor);
    if (!view) return false;
    return [...view.conditions.keys()]
      .filter((condition) => !userMayRead(game.user, actor, { about: "condition", condition }))
      .some((condition) => text.toLowerCase().includes(conditionName(view.ruleset.id, condition).toLowerCase()));
  });
}

function titleOf(card: ShownCard): string | undefined {
  const { key, data, text, span = 0, hidden, turn } = card.heading;
  if (!key || !game.i18n.has(key)) return text && !namesSecret(text, card) ? text : undefined;
  if (turn?.moment !== "turnStart") return t(key, { ...data, span: spanText(span) });
  const combatant = card.parts.find((part) => part.type === "briefing")?.subject;
  const isReadable = userMayRead(game.user, undefined, { about: "roll", secret: hidden });
  if (!combatant || !isReadable) return t("ORDEAL.Card.round", data);
  return t(key, { ...data, name: subjectName(combatant) });
}

/** A player's own creature never folds away, and a player's card can fold nothing out of the GM's sight. */
function isFolded(part: Part, card: ShownCard): boolean {
  if (!isRow(part)) return false;
  const first = card.parts.filter(isRow).find(({ id }) => id === (part.follows ?? part.id));
  if (!first?.isAside || isClaim(card.message, first)) return false;
  return game.user.isGM || !findActor(part.subject.actor)?.isOwner;
}

function asideSummary(parts: readonly DrawnPart[]): string {
  const subjects = parts.flatMap(({ part }) => (isRow(part) ? [part.subject] : []));
  const creatures = [...new Map(subjects.map((subject) => [subject.actor, subject])).values()];
  const names = creatures.slice(0, MOST_NAMES).map(subjectName);
  if (creatures.length > MOST_NAMES) names.push(t("ORDEAL.Card.more", { count: creatures.length - MOST_NAMES }));
  return t("ORDEAL.Card.others", { names: listOf(names) });
}

function footerOf(shown: readonly Part[], card: ShownCard): FooterButton[] {
  const types = new Set(shown.map(({ type }) => type));
  return [...types].flatMap((type) => {
    const parts = shown.filter((part) => part.type === type);
    return viewOfType(type).footer?.(parts, card) ?? [];
  });
}

/** The footer alone, for a press on it. An action's rows are costly to word, and its footer judges them by itself. */
export function footerButtons(card: ShownCard): FooterButton[] {
  const shown = card.parts.filter((part) => isActionRow(part) || viewOfPart(part).context(part, card) !== undefined);
  return footerOf(shown, card);
}

export function cardContext(card: ShownCard): CardContext {
  const drawn = card.parts.flatMap((part) => {
    const view = viewOfPart(part);
    const context = view.context(part, card);
    return context === undefined ? [] : [{ part, html: renderNow(view.template, context) }];
  });
  const folded = drawn.filter(({ part }) => isFolded(part, card));
  const title = titleOf(card);
  return {
    title,
    icon: card.heading.icon && iconPath(card.heading.icon),
    parts: drawn.filter((each) => !folded.includes(each)),
    aside: folded.length > 0 ? { summary: asideSummary(folded), parts: folded } : undefined,
    footer: footerOf(
      drawn.map(({ part }) => part),
      card,
    ),
    isBlank: !title && drawn.length === 0,
  };
}

/** Whether a result still stands. The creature's history says so, since a sheet, a macro or a rewind can undo it too. */
import { creatureOf, findActor } from "../data/creature";
import { type Standing, standingOf } from "../data/history";
import { type Card, cardOf } from "./card";
import type { Part } from "./parts";
import { type ResultPart, undoneOffer } from "./parts/result";

export function standingOfResult({ subject, changeId, change }: ResultPart): Standing {
  const actor = findActor(subject.actor);
  if (!actor) return "stands";
  const standing = standingOf(creatureOf(actor).records, changeId);
  // Commands that changed nothing may never have been recorded.
  return standing === "beyond" && !change ? "stands" : standing;
}

function presentPart(part: Part): Part {
  return part.type === "result" && standingOfResult(part) === "undone" ? undoneOffer(part) : part;
}

/** The card as it is shown and pressed: a result that has been undone, by whatever means, is an offer again. */
export function presentCard(message: ChatMessage | undefined): Card | undefined {
  const card = cardOf(message);
  return card && { ...card, parts: card.parts.map(presentPart) };
}

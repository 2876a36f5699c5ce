/** A result and the answers under it make a thread. The thread's open prompts are listed on its first row. */
import { type Prompt, viewFor } from "../engine";
import { type Card, isAddressedTo } from "./card";
import type { ResultPart } from "./parts/result";
import { mayReadRow, readingOf } from "./readable";
import { presentCard } from "./standing";

/** The search for the card that raised a prompt goes back this many messages. */
const SEARCH_DEPTH = 200;

/** Once one prompt of a group is used, the others take new ids. */
function isSamePrompt(raised: Prompt, open: Prompt): boolean {
  return raised.id === open.id || (raised.group !== undefined && raised.group === open.group);
}

/** The prompts that a thread has raised, that are still open, and that the user may know of. */
export function openPrompts(row: ResultPart, { parts }: Card, user: User): Prompt[] {
  const reading = readingOf(user, row.subject.actor);
  const { view } = reading;
  if (!view || row.follows || !mayReadRow(reading, row)) return [];
  const answers = parts.filter((part): part is ResultPart => part.type === "result" && part.follows === row.id);
  const raised = [row, ...answers].flatMap(({ prompts }) => prompts);
  return viewFor(user, view).state.prompts.filter((open) => raised.some((prompt) => isSamePrompt(prompt, open)));
}

export interface PromptSource {
  message: ChatMessage;
  row: ResultPart;
  /** How many messages have been posted since. */
  age: number;
}

/** The latest card that shows this user a prompt of the actor's. */
export function cardOfPrompt(actor: Actor, prompt: Prompt): PromptSource | undefined {
  const latestFirst = game.messages.contents.slice(-SEARCH_DEPTH).toReversed();
  for (const [age, message] of latestFirst.entries()) {
    const card = isAddressedTo(game.user, message) ? presentCard(message) : undefined;
    if (!card) continue;
    for (const row of card.parts) {
      if (row.type !== "result" || row.subject.actor !== actor.uuid) continue;
      if (openPrompts(row, card, game.user).some(({ id }) => id === prompt.id)) return { message, row, age };
    }
  }
  return undefined;
}

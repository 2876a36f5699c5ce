/** A player's command can neither probe nor change a secret: it runs as if the secret were not there. */
import { isSecretPrompt, openView } from "../derive/secrets";
import type { Command } from "../model/command";
import type { Draft } from "./draft";

/** The commands that point at a creature's entries or prompts. The others, such as damage, act on the whole creature. */
const POINTING: ReadonlySet<string> = new Set([
  "remove",
  "set",
  "step",
  "increase",
  "edit",
  "endSource",
  "act",
  "dismiss",
]);

function promptIdOf(command: Command): unknown {
  const reference = "prompt" in command ? command.prompt : undefined;
  return typeof reference === "object" && reference !== null && "id" in reference ? reference.id : reference;
}

function couldReachSecret({ view, ruleset }: Draft, command: Command): boolean {
  if (command.type === "resolve") {
    // An answer to an open prompt about an open condition is judged with the secret penalties, as it was rolled.
    const prompt = view.state.prompts.find(({ id }) => id === promptIdOf(command));
    return prompt !== undefined && (isSecretPrompt(view, prompt) || view.isSecret(prompt.condition ?? ""));
  }
  if (command.type === "track") {
    const track = ruleset.tracks.find(({ id }) => id === command.track);
    return track !== undefined && (ruleset.entryCounts ?? []).includes(track.value);
  }
  return POINTING.has(command.type);
}

/** Puts the items that were set aside back among the others, in their old order. New items come last. */
function restore<T extends { id: string }>(whole: readonly T[], open: readonly T[], changed: readonly T[]): T[] {
  const openIds = new Set(open.map(({ id }) => id));
  const changedById = new Map(changed.map((item) => [item.id, item]));
  const kept = whole.flatMap((item) => (openIds.has(item.id) ? (changedById.get(item.id) ?? []) : item));
  return [...kept, ...changed.filter(({ id }) => !openIds.has(id))];
}

function runWithoutSecrets(draft: Draft, command: Command): void {
  const whole = draft.state;
  const open = openView(draft.view).state;
  draft.state = open;
  draft.run(command);
  draft.state = {
    ...draft.state,
    entries: restore(whole.entries, open.entries, draft.state.entries),
    prompts: restore(whole.prompts, open.prompts, draft.state.prompts),
  };
}

/** Runs a command with no more knowledge than its sender has. */
export function runForSender(draft: Draft, command: Command): void {
  if (draft.context.options.veiled && couldReachSecret(draft, command)) runWithoutSecrets(draft, command);
  else draft.run(command);
}

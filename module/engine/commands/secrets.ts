/** A player's command can neither probe nor change a secret: it runs as if the secret were not there. */
import { isSecretPrompt, openView } from "../derive/secrets";
import type { Command } from "../model/command";
import { proceduresOf } from "./apply";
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

/** A ruleset's own command reaches a secret if it names one, or if only a secret makes it possible. */
function isAboutSecret({ view, ruleset }: Draft, command: Command): boolean {
  const procedure = proceduresOf(ruleset).get(command.type);
  if (!procedure) return false;
  if ("condition" in command && view.isSecret(String(command.condition))) return true;
  return procedure.offered !== undefined && procedure.offered(view) && !procedure.offered(view.open);
}

function couldReachSecret(draft: Draft, command: Command): boolean {
  const { view, ruleset } = draft;
  if (view.open === view) return false;
  // Where harm is kept as entries, healing lowers them.
  if (command.type === "heal") return ruleset.entryCounts !== undefined;
  if (command.type === "resolve") {
    // An answer to an open prompt about an open condition is judged with the secret penalties, as it was rolled.
    const prompt = view.state.prompts.find(({ id }) => id === promptIdOf(command));
    return prompt !== undefined && (isSecretPrompt(view, prompt) || view.isSecret(prompt.condition ?? ""));
  }
  if (command.type === "track") {
    const track = ruleset.tracks.find(({ id }) => id === command.track);
    return track !== undefined && (ruleset.entryCounts ?? []).includes(track.value);
  }
  return POINTING.has(command.type) || isAboutSecret(draft, command);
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

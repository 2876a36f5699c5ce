/** The board's footer, which acts on all the creatures that are ticked. */
import { creatureOf } from "../../data/creature";
import { contextOf } from "../../data/world-rules";
import { isAvailable } from "../../engine";
import { attempt, notify } from "../../text/notify";
import { conditionName, rulesetName, t } from "../../text/terms";
import { sendRolls } from "../../writer/send";

interface RulesetChoices {
  ruleset: string;
  name: string;
  /** Each id is `ruleset:condition`. */
  conditions: { id: string; name: string }[];
}

export interface BulkContext {
  /** How many rows are ticked, and how many are shown. */
  count: number;
  total: number;
  rulesets: RulesetChoices[];
}

export function choicesOf(ruleset: string): RulesetChoices {
  const context = contextOf(ruleset);
  const conditions = [...context.definitions.values()]
    .filter((definition) => isAvailable(context, definition))
    .map(({ id }) => ({ id: `${ruleset}:${id}`, name: conditionName(ruleset, id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return { ruleset, name: rulesetName(ruleset), conditions };
}

/** A prompt that another creature must roll is left out. */
function ownPromptIds(actor: Actor): string[] {
  const { prompts } = creatureOf(actor).shown.state;
  return prompts.filter(({ helper }) => !helper).map(({ id }) => id);
}

export function rollPrompts(actors: readonly Actor[]): void {
  const prompts = actors.map((actor) => ({ actor, ids: ownPromptIds(actor) })).filter(({ ids }) => ids.length > 0);
  if (prompts.length > 0) void attempt(() => sendRolls(prompts));
  else notify("info", t("ORDEAL.Board.noPrompts"));
}

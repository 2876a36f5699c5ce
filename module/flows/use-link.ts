import { actorsOf, creatureOf } from "../data/creature";
import { OrdealError } from "../engine";
import type { Link } from "../formats/links";
import { notify } from "../text/notify";
import { actorName, conditionName, rulesetName, t } from "../text/terms";
import { send } from "../writer/send";
import { postOffer } from "./check";
import { readLink } from "./read-link";

/** The user's targets, or else the selected tokens. */
function aimedAt(): Actor[] {
  return actorsOf(game.user.targets.size > 0 ? game.user.targets : (canvas.tokens?.controlled ?? []));
}

/** A creature's points of a condition. A secret condition counts as none for a player, who must not learn of it. */
function knownValue(actor: Actor, condition: string): number {
  return creatureOf(actor).shown.conditions.get(condition)?.value ?? 0;
}

async function applyAtOnce({ ruleset, command }: Link, targets: readonly Actor[]): Promise<unknown> {
  const stranger = targets.find((actor) => creatureOf(actor).ruleset !== ruleset);
  if (stranger) {
    const actor = rulesetName(creatureOf(stranger).ruleset);
    throw new OrdealError("otherRuleset", { name: actorName(stranger), card: rulesetName(ruleset), actor });
  }

  const before = targets.map((actor) => knownValue(actor, command.condition));
  const receipt = await send(targets, command);
  // When the value stays as it was, neither the token nor the chat shows that anything was done.
  for (const [index, actor] of targets.entries()) {
    const value = knownValue(actor, command.condition);
    if (value === 0 || value !== before[index]) continue;
    const condition = conditionName(ruleset, command.condition);
    notify("info", t("ORDEAL.Links.alreadyHas", { name: actorName(actor), condition }));
  }
  return receipt;
}

/** Offers a link's condition on a card, or applies it `now`. Another user's creature always gets the card. */
export async function useLink(text: string, { now = false, targets = aimedAt() } = {}): Promise<unknown> {
  const link = await readLink(text, targets[0] && creatureOf(targets[0]).ruleset);
  if (link.command.secret && !game.user.isGM) throw new OrdealError("gmOnly");
  if (targets.length === 0) throw new OrdealError("noTarget");
  if (now && targets.every(({ isOwner }) => isOwner)) return applyAtOnce(link, targets);
  return postOffer(link.ruleset, [link.command], targets);
}

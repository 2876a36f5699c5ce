import { send } from "../writer/send";
import { actorsOf, creatureOf } from "../data/creature";
import { offer } from "./check";
import { OrdealError } from "../engine";
import { actorName, rulesetName } from "../text/terms";
import { readLink } from "./read-link";

/** The user's targets, or else the selected tokens. */
function aimedAt(): Actor[] {
  return actorsOf(game.user.targets.size > 0 ? game.user.targets : (canvas.tokens?.controlled ?? []));
}

/** Offers a link's condition on a card, or applies it `now`. Another user's creature always gets the card.
 * Resolves to nothing if the card was refused. */
export async function useLink(text: string, { now = false, targets = aimedAt() } = {}): Promise<unknown> {
  const { ruleset, command } = readLink(text, targets[0] && creatureOf(targets[0]).ruleset);
  if (command.secret && !game.user.isGM) throw new OrdealError("gmOnly");
  if (targets.length === 0) throw new OrdealError("noTarget");
  if (!now || targets.some(({ isOwner }) => !isOwner)) return offer(ruleset, [command], targets);

  const stranger = targets.find((actor) => creatureOf(actor).ruleset !== ruleset);
  if (stranger) {
    const [card, actor] = [rulesetName(ruleset), rulesetName(creatureOf(stranger).ruleset)];
    throw new OrdealError("otherRuleset", { name: actorName(stranger), card, actor });
  }
  return send(targets, command);
}

/** Using a weapon, an ability or a piece of gear on the user's targets. */
import { requireOwner } from "../writer/rights";
import { send } from "../writer/send";
import { postCard } from "../cards/post";
import { offerPart } from "../cards/parts/offer";
import { resultPart } from "../cards/parts/result";
import { type RollPart, rollPart } from "../cards/parts/roll";
import { chosenVisibility } from "../compat";
import type { CommandRow } from "../cards/parts";
import { actorsOf, creatureOf } from "../data/creature";
import { AttackData, type Infliction, UsableData } from "../data/items";
import { disabledItems } from "../data/outside";
import { liveView } from "../data/scene";
import { contextOf } from "../data/world-rules";
import {
  aimAttack,
  applyTo,
  type AttackContext,
  type CheckRequest,
  type Command,
  isEmpty,
  OrdealError,
} from "../engine";
import { actorName, rulesetName, t } from "../text/terms";
import { chosenCheck } from "./roll-plan";
import { choose, payCosts, type RollOptions, throwPlan } from "./roll";
import type { Thrown } from "../dice/throw";

/** What an item inflicts comes from that item, and is held against its user. */
function inflictionsOf(item: Item, system: UsableData): Infliction[] {
  return system.inflictions.map((command) => {
    if (command.type !== "add") return command;
    const isTargeted = contextOf(system.ruleset).definitions.get(command.condition)?.targeted;
    return { source: item.name, against: isTargeted ? item.actor?.uuid : undefined, ...command };
  });
}

function attackOf(item: Item, system: AttackData, user: Actor, target?: Actor): AttackContext {
  const { attack, damageKinds } = contextOf(system.ruleset).ruleset;
  const { bonus, damage, mode, kind } = system;
  const own = { mode: mode || (attack.modes[0]?.id ?? ""), kind: kind || (damageKinds[0] ?? "") };
  const strike = { ...own, label: item.name, bonus, damage, by: user.uuid, inflicts: inflictionsOf(item, system) };
  // A target of another ruleset has no defence that this one could read; its row on the card says so.
  const isAlike = target && creatureOf(target).ruleset === system.ruleset;
  return { strike, attacker: liveView(user), target: isAlike ? liveView(target) : undefined };
}

/** The row of a creature that was attacked, if it needs one. Being attacked can itself cost Defense. */
async function attackedRows(target: Actor, hit: Command[], by: string): Promise<CommandRow[]> {
  const attacked = { type: "attacked", by } as const;
  if (isEmpty(applyTo(liveView(target), attacked).change)) return hit.length > 0 ? [offerPart(target, hit)] : [];
  // An owner records the cost at once. Otherwise it waits with the rest.
  if (!target.isOwner) return [offerPart(target, [...hit, attacked])];

  const id = foundry.utils.randomID();
  const { results } = await send([target], { ...attacked, id });
  if (hit.length > 0) return [offerPart(target, hit, { attackCostId: id })];
  const outcome = { events: results[0]?.events ?? [], prompts: [], rolls: [], wasOffered: true };
  return [resultPart(offerPart(target, [attacked], { changeId: id }), outcome)];
}

/** One roll for each target, against its own present defence, on one card. */
async function attack(
  item: Item,
  system: AttackData,
  user: Actor,
  targets: readonly Actor[],
  options: RollOptions,
): Promise<void> {
  const requestAt =
    (context: AttackContext) =>
    (tags: string[]): CheckRequest =>
      aimAttack(context, { traits: system.traits, tags: [...system.tags, ...tags] });
  const [first] = targets;
  const title = first ? t("ORDEAL.Roll.against", { item: item.name, target: actorName(first) }) : item.name;
  const choices = await choose(
    { title, rollers: [user], target: first, request: requestAt(attackOf(item, system, user, first)) },
    options,
  );
  if (!choices) return;

  const rolls: Thrown[] = [];
  const rollParts: RollPart[] = [];
  const rows: CommandRow[] = [];
  for (const target of first ? targets : [undefined]) {
    const context = attackOf(item, system, user, target);
    const request = requestAt(context);
    const thrown = await throwPlan({ request }, choices);
    rolls.push(thrown);
    rollParts.push(rollPart(thrown.report, user, target));
    if (!target) continue;
    const hit = context.attacker.ruleset.attack.hit(
      context,
      thrown.report.verdict,
      chosenCheck(request, choices).check,
    );
    if (context.target) rows.push(...(await attackedRows(target, hit, user.uuid)));
    else rows.push(offerPart(target, hit, { ruleset: system.ruleset }));
  }
  await payCosts(user, choices.tags);
  const card = {
    heading: { text: item.name, icon: item.img ?? undefined },
    parts: [...rollParts, ...rows],
  };
  await postCard(card, { speaker: user, visibility: choices.visibility, rolls });
}

export async function useOnTargets(item: Item, options: RollOptions): Promise<void> {
  const { system, actor: user } = item;
  if (!(system instanceof UsableData)) throw new OrdealError("notUsable", { name: item.name });
  if (user) {
    requireOwner(game.user, user);
    const { view, ruleset } = creatureOf(user);
    const names = { name: actorName(user), card: rulesetName(system.ruleset), actor: rulesetName(ruleset) };
    if (ruleset !== system.ruleset) throw new OrdealError("otherRuleset", names);
    if (disabledItems(view.state, view.context).has(item.id ?? ""))
      throw new OrdealError("itemDisabled", { name: item.name });
  }
  const targets = actorsOf(game.user.targets);
  if (system instanceof AttackData && (system.mode || (item.type as string) === "weapon")) {
    if (!user) throw new OrdealError("noWielder", { name: item.name });
    return attack(item, system, user, targets, options);
  }

  const damage: Command[] =
    system instanceof AttackData && system.damage > 0
      ? [{ type: "damage", amount: system.damage, kind: system.kind || undefined }]
      : [];
  const commands = [...damage, ...inflictionsOf(item, system)];
  if (commands.length === 0) throw new OrdealError("notUsable", { name: item.name });
  if (targets.length === 0) throw new OrdealError("noTargeted");
  const rows = targets.map((target) => offerPart(target, commands, { ruleset: system.ruleset }));
  await postCard(
    { heading: { text: item.name, icon: item.img ?? undefined }, parts: rows },
    { speaker: user ?? undefined, visibility: chosenVisibility() },
  );
}

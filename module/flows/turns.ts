/**
 * Ticks in combat. Foundry's own turn events also fire when the order changes, and not at all on a rewind, so Ordeal
 * works from the two positions of each deliberate step. A moment's id comes from the moment, and so it runs once.
 */
import { hasBriefing } from "../cards/briefing";
import { postResults } from "../cards/post";
import { cardOf } from "../cards/card";
import { actorsOf, creatureOf, isCreature } from "../data/creature";
import { liveView } from "../data/scene";
import type { TurnMark } from "../data/stored";
import { applyTo, isEmpty } from "../engine";
import { setting } from "../settings";
import { tellError } from "../text/notify";
import { passCombatRounds } from "./clock";
import { writeSteps, postIfNews, tellingRows } from "../writer/steps";
import { enqueue } from "../writer/queue";
import { runsTheWorld } from "../writer/tabs";
import { isAhead, momentsBetween, type Position } from "./turn-order";
import { rewindChanges } from "../writer/undo";
import { rowFor, type Step, type Written } from "../writer/write";

interface Planned extends Step {
  target: Actor;
}

function fighters(combat: Combat): Actor[] {
  return actorsOf(combat.combatants).filter((actor) => !creatureOf(actor).isLocked);
}

function plan(combat: Combat, marks: readonly TurnMark[]): Planned[] {
  const all = fighters(combat);
  const watchers = all.filter((actor) => creatureOf(actor).view.state.entries.some(({ untilOf }) => untilOf));
  return marks.flatMap((turn): Planned[] => {
    const { round, combatant, moment } = turn;
    const target = combat.combatants.get(combatant)?.actor;
    if (!isCreature(target) || creatureOf(target).isLocked) return [];
    // An actor with two places in the order has two turns, but one end of the round.
    const id = [combat.id, round, moment === "roundEnd" ? "all" : combatant, moment].join(":");
    const witness = { type: "witness", moment, of: target.uuid };
    const waiting = watchers.filter((other) =>
      creatureOf(other).view.state.entries.some(({ untilOf }) => untilOf === target.uuid),
    );
    return [
      { target, actor: target.uuid, id, command: { type: moment }, turn },
      ...waiting.map((other) => ({
        target: other,
        actor: other.uuid,
        id: `${id}:${combatant}`,
        command: witness,
        turn,
      })),
    ];
  });
}

/** Under "ask", a tick that would show waits on the card. One that only keeps count runs at once. */
async function tick(steps: readonly Planned[]): Promise<Written[]> {
  const mode = setting("ticks");
  if (mode === "off") return [];
  const waits = ({ target, command, id }: Planned): boolean => {
    if (mode !== "ask" || creatureOf(target).records.some((record) => record.id === id)) return false;
    const { events, prompts, change } = applyTo(liveView(target), command);
    return !isEmpty(change) && events.length + prompts.length > 0;
  };
  const asked = steps.filter(waits);
  const { written, errors } = await writeSteps(
    steps.filter((step) => !asked.includes(step)),
    game.user,
  );
  errors.forEach(tellError);
  const offers = asked.map((step) => {
    const row = rowFor(step.target, step);
    const { events, prompts } = applyTo(liveView(step.target), step.command);
    const isSecret = events.every(({ only }) => only === "gm") && prompts.every(({ secret }) => secret);
    return { row: { ...row, hidden: row.hidden || isSecret }, rolls: [], isRepeat: false };
  });
  return [...written, ...offers];
}

async function advance(combat: Combat, order: readonly string[], from: Position, to: Position): Promise<void> {
  const marks = momentsBetween(combat.id ?? "", order, from, to);
  const written = await tick(plan(combat, marks));
  const rows = tellingRows(written);

  const turn = marks.findLast(({ moment }) => moment === "turnStart");
  const combatant = combat.combatants.get(turn?.combatant ?? "");
  const view = isCreature(combatant?.actor) ? creatureOf(combatant.actor).view : undefined;
  if (combatant && (rows.length > 0 || (view && hasBriefing(view)))) {
    const heading = {
      key: "ORDEAL.Card.turn",
      data: { name: combatant.name ?? "", round: to.round },
      turn,
      actor: combatant.actor?.uuid,
      hidden: combatant.hidden,
    };
    const isOpen = !combatant.hidden && view !== undefined && hasBriefing(view.open);
    await postResults(
      { heading, rows },
      written.flatMap(({ rolls }) => rolls),
      isOpen,
    );
  }
}

async function rewind(combat: Combat, order: readonly string[], to: Position): Promise<void> {
  const isRewound = (turn?: TurnMark): boolean => turn?.combat === combat.id && isAhead(turn, order, to);
  const undoings = fighters(combat).map(({ uuid }) => rewindChanges(uuid, isRewound).catch(tellError));
  await Promise.all(undoings);
  const cards = game.messages.filter(
    (message) => (message.type as string) === "card" && isRewound(cardOf(message)?.heading.turn),
  );
  if (cards.length > 0) await ChatMessage.deleteDocuments(cards.map(({ id }) => id));
}

export async function stepCombat(combat: Combat, from: Position, to: Position): Promise<void> {
  const order = combat.turns.map(({ id }) => id ?? "");
  await enqueue(combat.uuid, async () => {
    if (!(await runsTheWorld())) return;
    const isForward = to.round > from.round || (to.round === from.round && to.turn > from.turn);
    await (isForward ? advance(combat, order, from, to) : rewind(combat, order, to));
    const rounds = Math.max(1, to.round) - Math.max(1, from.round);
    if (rounds !== 0) await passCombatRounds(rounds, new Set(fighters(combat).map(({ uuid }) => uuid)));
  });
}

export async function endCombat(combat: Combat): Promise<void> {
  const steps = fighters(combat).map(({ uuid }) => ({
    actor: uuid,
    id: `${combat.id}:end`,
    command: { type: "combatEnd" },
  }));
  await enqueue(`Combat.${combat.id}`, async () => {
    if (setting("ticks") === "off" || !(await runsTheWorld())) return;
    const { written, errors } = await writeSteps(steps, game.user);
    await postIfNews(written, { key: "ORDEAL.Card.combatEnd" });
    errors.forEach(tellError);
  });
}

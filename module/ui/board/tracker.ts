/** Counts and tiers in the combat tracker, on a line of our own under each combatant's name. */
import { creatureOf, isCreature } from "../../data/creature";
import { draw } from "../hud/draw";
import { summarize, type Summary } from "../hud/summary";

type CombatTracker = foundry.applications.sidebar.tabs.CombatTracker.Any;

interface CountsContext {
  conditions: Summary[];
}

/** A token of secret disposition shows its conditions to its owners alone. */
function countsContext(actor: Actor, token?: TokenDocument | null): CountsContext {
  if (token?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !actor.isOwner) return { conditions: [] };
  const { shown } = creatureOf(actor);
  return { conditions: [...shown.conditions.values()].map(({ definition }) => summarize(shown, definition)) };
}

function countsLineIn(row: HTMLElement): HTMLElement {
  const existing = row.querySelector<HTMLElement>(".ordeal-counts");
  if (existing) return existing;
  const line = document.createElement("div");
  line.className = "ordeal ordeal-counts";
  const parent = row.querySelector(".token-name") ?? row;
  parent.append(line);
  return line;
}

/** With no `changed`, every combatant is drawn. */
export function drawCounts({ element, viewed }: CombatTracker, changed?: ReadonlySet<Actor>): void {
  const rows = element?.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]") ?? [];
  for (const row of rows) {
    const { actor, token } = viewed?.combatants.get(row.dataset.combatantId ?? "") ?? {};
    if (!isCreature(actor)) continue;
    if (!changed || changed.has(actor)) void draw(countsLineIn(row), "board/counts", countsContext(actor, token));
  }
}

/** Health is derived, so it can change with no update that core would notice. Returns whether any resource did. */
function updateResources(changed: ReadonlySet<Actor>): boolean {
  let hasChanged = false;
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const { actor, resource: before } = combatant;
    if (!actor || !changed.has(actor)) continue;
    combatant.updateResource();
    if (combatant.resource !== before) hasChanged = true;
  }
  return hasChanged;
}

/** Brings the sidebar's tracker and its pop-out up to date with these actors. */
export function refreshTrackers(changed: ReadonlySet<Actor>): void {
  const needsRender = updateResources(changed);
  for (const tracker of [ui.combat, ui.combat?.popout]) {
    if (!tracker?.rendered) continue;
    if (needsRender) void tracker.render();
    else drawCounts(tracker, changed);
  }
}

/** Counts and tiers in the combat tracker, on a line of our own under each combatant's name. */
import { creatureOf, isCreature } from "../../data/creature";
import { draw } from "../hud/draw";
import { summarize } from "../hud/summary";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;

/** With no `changed`, every combatant is drawn. */
export function drawCounts({ element, viewed }: Tracker, changed?: ReadonlySet<Actor>): void {
  for (const row of element?.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]") ?? []) {
    const { actor, token } = viewed?.combatants.get(row.dataset.combatantId ?? "") ?? {};
    if (!isCreature(actor) || changed?.has(actor) === false) continue;
    const isVeiled = token?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !actor.isOwner;
    const { shown } = creatureOf(actor);
    const conditions = [...shown.conditions.values()].map(({ definition }) => summarize(shown, definition));
    const line =
      row.querySelector<HTMLElement>(".ordeal-counts") ??
      (row.querySelector(".token-name") ?? row).appendChild(document.createElement("div"));
    line.className = "ordeal ordeal-counts";
    void draw(line, "board/counts", { conditions: !isVeiled && conditions });
  }
}

/** The sidebar's tracker, and its pop-out. */
export function openTrackers(): Tracker[] {
  return [ui.combat, ui.combat?.popout].filter((app): app is Tracker => Boolean(app?.rendered));
}

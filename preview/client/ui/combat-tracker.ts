import type { Data } from "../../shared/data";
import { button, el, valueOf } from "../core/dom";
import { CONFIG, game } from "../core/state";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { renderOnChange, SidebarTab } from "./tab";

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: defeated });
}

function initiative(combat: Combat, { id, name, initiative: value, isOwner }: Combatant): Node | string {
  if (value === null)
    return isOwner ? button("Roll", () => combat.rollInitiative([id]), { "data-action": "rollInitiative" }) : "";
  const onchange = (event: Event): unknown =>
    combat.setInitiative(id, valueOf(event) === "" ? null : Number(valueOf(event)));
  return el("input", {
    type: "number",
    class: "initiative-input",
    value,
    readonly: !game.user.isGM,
    "aria-label": `Initiative of ${name}`,
    onchange,
  });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const effects = combatant.actor?.appliedEffects.filter((effect) => effect._hasIcon) ?? [];
  const classes = ["combatant", combatant === combat.combatant && "active", combatant.isDefeated && "defeated"].filter(
    Boolean,
  );
  return el(
    "li",
    { class: classes.join(" "), "data-combatant-id": combatant.id },
    el("img", { class: "token-image", src: combatant.img, alt: "" }),
    el(
      "div",
      { class: "token-name" },
      el("strong", { class: "name" }, combatant.name),
      el(
        "div",
        { class: "combatant-controls" },
        game.user.isGM &&
          button("Defeat", () => toggleDefeated(combatant), {
            class: "plain",
            "data-action": "toggleDefeated",
            "aria-pressed": String(combatant.isDefeated),
          }),
        el(
          "div",
          { class: "token-effects" },
          ...effects.map(({ img, name }) => el("img", { class: "token-effect", src: img, alt: name })),
        ),
      ),
    ),
    el("div", { class: "token-resource" }, combatant.isOwner ? String(combatant.resource ?? "") : ""),
    el("div", { class: "token-initiative" }, initiative(combat, combatant)),
  );
}

export class CombatTracker extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "combat", classes: ["combat-sidebar"] };

  constructor() {
    super();
    renderOnChange(this, "Combat", "Combatant");
  }

  get viewed(): Combat | null {
    return game.combat;
  }

  protected build(): Node[] {
    const combat = this.viewed;
    if (!combat) return [el("p", { class: "hint" }, "No combat. Right-click a token and press Combat.")];
    const labels = {
      rollAll: "Roll all",
      rollNPC: "Roll NPCs",
      startCombat: "Begin combat",
      previousRound: "« Round",
      previousTurn: "‹ Turn",
      nextTurn: "Turn ›",
      nextRound: "Round »",
      endCombat: "End combat",
    };
    const controls = (...actions: (keyof typeof labels)[]): Node[] =>
      actions.map((action) => button(labels[action], () => combat[action](), { "data-action": action }));
    const forGM = combat.started
      ? controls("previousRound", "previousTurn", "nextTurn", "nextRound", "endCombat")
      : controls("startCombat", "endCombat");
    return [
      el(
        "header",
        { class: "combat-tracker-header flexrow" },
        el("strong", { class: "encounter-title" }, combat.started ? `Round ${combat.round}` : "Not started"),
        ...(game.user.isGM ? controls("rollAll", "rollNPC") : []),
      ),
      el(
        "ol",
        { class: "combat-tracker" },
        ...combat.turns.filter((each) => each.visible).map((each) => row(combat, each)),
      ),
      el(
        "nav",
        { class: "combat-controls flexrow", "aria-label": "Combat" },
        ...(game.user.isGM ? forGM : combat.combatant?.isOwner ? controls("nextTurn") : []),
      ),
    ];
  }
}

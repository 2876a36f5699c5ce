import type { WelcomePart } from "../../../cards/parts/welcome";
import { iconPath } from "../../../constants";
import { packDocuments } from "../../../data/compendiums";
import { OrdealError } from "../../../engine";
import { useOnTargets } from "../../../flows/actions/use";
import { loadSampleFight } from "../../../flows/sample-fight";
import { rulesets } from "../../../rulesets";
import { setting } from "../../../settings";
import { rulesetName, t } from "../../../text/terms";
import { roster } from "../../board";
import { openPaste } from "../../paste";
import { useOptions } from "../../use/options";
import type { PartView } from "../part-view";

interface WelcomeContext {
  things: { press: string; icon: string; label: string; hint: string }[];
  samples: { id: string; name: string }[];
}

/** The icon of each button. */
const THINGS = {
  attack: "icons/crossed-swords.svg",
  paste: "icons/scroll-unfurled.svg",
  board: "icons/heart-beats.svg",
  rules: "icons/open-book.svg",
};

/** The ruleset of the sample fight that is in view, or else the world's. */
function rulesetInPlay(): string {
  return canvas.scene?.flags.ordeal?.sampleFight ?? setting("ruleset");
}

async function attack(isQuick: boolean): Promise<void> {
  const { combatant } = await loadSampleFight(rulesetInPlay());
  const item = combatant?.actor?.items.find(({ type }) => type === "weapon" || type === "ability");
  if (!item) throw new OrdealError("noSampleAttack");
  await useOnTargets(item, useOptions(isQuick));
}

async function openRules(): Promise<void> {
  const ruleset = rulesetInPlay();
  const journal = (await packDocuments("rules")).find(({ flags }) => flags.ordeal?.ruleset === ruleset);
  if (!journal) throw new OrdealError("noSample", { name: rulesetName(ruleset) });
  if (journal.sheet instanceof foundry.applications.api.ApplicationV2) await journal.sheet.render({ force: true });
}

export const WELCOME_VIEW: PartView<WelcomePart, WelcomeContext> = {
  template: "chat/parts/welcome",
  context() {
    if (!game.user.isGM) return undefined;
    return {
      things: Object.entries(THINGS).map(([press, icon]) => ({
        press,
        icon: iconPath(icon),
        label: t(`ORDEAL.Welcome.${press}.label`),
        hint: t(`ORDEAL.Welcome.${press}.hint`),
      })),
      samples: Object.keys(rulesets).map((id) => ({ id, name: rulesetName(id) })),
    };
  },
  buttons: {
    attack: (_part, { isQuick }) => attack(isQuick),
    paste: () => openPaste(),
    board: () => roster.open(),
    rules: openRules,
    fight: (_part, { data }) => loadSampleFight(data.ruleset ?? ""),
  },
};

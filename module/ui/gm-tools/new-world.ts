import { postCard } from "../../cards/post";
import { FORMAT } from "../../constants";
import { isCreature } from "../../data/creature";
import { saveSetting, setting } from "../../settings";
import { runsTheWorld } from "../../writer/tabs";
import { chooseRuleset } from "./choose-ruleset";

/** A GM's first visit stamps the world with its format. One who left without choosing a ruleset has not begun either. */
function isNewWorld(): boolean {
  const hasOlderActors = game.actors.some((actor) => isCreature(actor) && actor.system.format < FORMAT);
  return !hasOlderActors && (setting("format") === 0 || !setting("rulesetChosen"));
}

/** Asks a new world's GM for its ruleset, and then posts one card of things to try. Called at `ready`. */
export async function openNewWorld(): Promise<void> {
  // Migration is about to hide the world's age, so this comes before anything is awaited.
  const isNew = isNewWorld();
  if (!(await runsTheWorld())) return;
  if (!setting("rulesetChosen")) await chooseRuleset();
  if (!isNew || setting("greeted")) return;

  await saveSetting("greeted", true);
  const heading = { key: "ORDEAL.Welcome.title" };
  await postCard({ heading, parts: [{ type: "welcome", id: "welcome" }] }, { visibility: "gm" });
}

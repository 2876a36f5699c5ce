import { templatePath } from "../../constants";
import { actorsOf } from "../../data/creature";
import { type Member, Roster } from "./roster";

/** A player's own conditions: what they cost, and what can be done about them. */
export class PlayerPanel extends Roster {
  static override DEFAULT_OPTIONS = {
    id: "ordeal-panel",
    window: { title: "ORDEAL.Board.panel" },
    position: { width: 340 },
  };

  static PARTS = { panel: { template: templatePath("board/panel") } };

  protected readonly rowTemplate = "board/own";

  /** The user's character, and whatever else of theirs is in the scene. */
  protected members(): Member[] {
    const actors = actorsOf([{ actor: game.user.character }, ...(canvas?.scene?.tokens ?? [])]);
    return actors.filter(({ isOwner }) => isOwner).map((actor) => ({ actor, token: actor.token }));
  }
}

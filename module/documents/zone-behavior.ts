import { ZoneData } from "../data/zone-behavior";
import { enterZone } from "../flows/areas/repeats";

/** What Foundry sends with a move. The types leave an event's data open. */
interface MoveData {
  token: TokenDocument;
  movement: { id: string; method: TokenDocument.MovementMethod };
}

/** A token that is put back by undoing its move enters nothing. */
async function onMoveIn(this: ZoneData, event: RegionDocument.RegionEvent): Promise<void> {
  const { token, movement } = event.data as MoveData;
  if (movement.method !== "undo") await enterZone(this, token, movement.id);
}

/** Foundry's turn events repeat after a rewind, so turn starts are left to Ordeal's own turn flow. */
export class ZoneBehavior extends ZoneData {
  static override events = { [CONST.REGION_EVENTS.TOKEN_MOVE_IN]: onMoveIn };
}

import { isActionRow, type Part, type PartOf } from "../../../cards/parts";
import { USE_VIEW } from "../action/head";
import { ACTION_ROW_VIEW } from "../action/row";
import type { PartView } from "../part-view";
import { AREA_VIEW } from "./area";
import { BRIEFING_VIEW } from "./briefing";
import { OFFER_VIEW } from "./offer";
import { RESULT_VIEW } from "./result";
import { ROLL_VIEW } from "./roll";
import { WELCOME_VIEW } from "./welcome";

const PART_VIEWS: { [Type in Part["type"]]: PartView<PartOf<Type>, unknown> } = {
  roll: ROLL_VIEW,
  offer: OFFER_VIEW,
  result: RESULT_VIEW,
  briefing: BRIEFING_VIEW,
  area: AREA_VIEW,
  use: USE_VIEW,
  welcome: WELCOME_VIEW,
};

export const PART_TEMPLATES = [...Object.values(PART_VIEWS), ACTION_ROW_VIEW].map(({ template }) => template);

export function viewOfType(type: Part["type"]): PartView<Part, unknown> {
  // The compiler cannot tell that a part and the view that its type picks belong together.
  return PART_VIEWS[type] as PartView<Part, unknown>;
}

/** On an action's card, an offer and its result share one view. */
export function viewOfPart(part: Part): PartView<Part, unknown> {
  return isActionRow(part) ? (ACTION_ROW_VIEW as PartView<Part, unknown>) : viewOfType(part.type);
}

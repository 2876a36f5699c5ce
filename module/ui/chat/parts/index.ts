import type { Part, PartOf } from "../../../cards/parts";
import type { PartView } from "../part-view";
import { AREA_VIEW } from "./area";
import { BRIEFING_VIEW } from "./briefing";
import { OFFER_VIEW } from "./offer";
import { RESULT_VIEW } from "./result";
import { ROLL_VIEW } from "./roll";

export const PART_VIEWS: { [Type in Part["type"]]: PartView<PartOf<Type>, unknown> } = {
  roll: ROLL_VIEW,
  offer: OFFER_VIEW,
  result: RESULT_VIEW,
  briefing: BRIEFING_VIEW,
  area: AREA_VIEW,
};

export function viewOfPart(part: Pick<Part, "type">): PartView<Part, unknown> {
  // The compiler cannot tell that a part and the view that its type picks belong together.
  return PART_VIEWS[part.type] as PartView<Part, unknown>;
}

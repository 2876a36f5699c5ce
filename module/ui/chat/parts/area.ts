/** The part of an action's card that gives its area. */
import type { AreaPart } from "../../../cards/parts/area";
import { lengthText } from "../../../text/length";
import type { PartView } from "../part-view";

interface AreaContext {
  radius: string;
}

export const AREA_VIEW: PartView<AreaPart, AreaContext> = {
  template: "chat/parts/area",
  context: ({ radius, units }) => ({ radius: lengthText(radius, units) }),
  buttons: {},
};

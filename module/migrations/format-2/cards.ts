/** A card's `reports` and `rows` become typed `parts`. */
import { partsOfFormat1 } from "../../cards/format-1";
import { jsonCopy } from "../../engine";
import type { Conversion } from "../steps";

export const CARD_PARTS: Conversion = {
  card(system) {
    if (Array.isArray(system.parts) && system.parts.length > 0) return;
    const parts = partsOfFormat1(system);
    // A damaged card keeps its data as it is.
    if (parts) Object.assign(system, { parts: jsonCopy(parts), rows: [], reports: [] });
  },
};

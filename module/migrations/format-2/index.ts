/** The step from format 1 to format 2. Each subject's conversion has a file of its own in this folder. */
import type { Conversion, Step } from "../steps";
import { CARD_PARTS } from "./cards";

/**
 * These run in order. A player can change an actor before a GM has arrived to migrate it, so a conversion must leave
 * alone whatever is in the new shape already.
 */
const CONVERSIONS: Conversion[] = [CARD_PARTS];

export const FORMAT_2: Step = {
  format: 2,
  actor(system) {
    for (const conversion of CONVERSIONS) conversion.actor?.(system);
  },
  item(system, type) {
    for (const conversion of CONVERSIONS) conversion.item?.(system, type);
  },
  card(system) {
    for (const conversion of CONVERSIONS) conversion.card?.(system);
  },
};

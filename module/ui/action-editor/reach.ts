/** Controls for whom an action reaches: its targets, an area, a zone or an aura. */
import { AREA_ORIGINS, AREA_SIDES, ZONE_TRIGGERS } from "../../engine";
import type { Controls, Values } from "../forms/controls";
import { valuesIn } from "../forms/draft";
import { amountControl } from "./amount";
import type { EditorChoices } from "./choices";
import { durationControls } from "./duration";
import { field, options, rare, say, withinKept, without } from "./fields";

const REACHES = ["zone", "aura", "area"];
const FIRST_RADIUS = 5;

function reachOf(action: Values): string | undefined {
  return REACHES.find((reach) => action[reach] !== undefined);
}

function withReach(action: Values, reach: unknown): Values {
  const rest = without(action, ...REACHES);
  if (reach === undefined) return rest;
  const area = valuesIn(action.area ?? { radius: FIRST_RADIUS });
  if (reach === "area") return { ...rest, area };
  const { duration } = valuesIn(action.zone ?? action.aura);
  return {
    ...rest,
    area: reach === "aura" ? without(area, "from") : area,
    [String(reach)]: duration ? { duration } : {},
  };
}

export function reachControls(choices: EditorChoices, action: Values): Controls {
  const reach = reachOf(action);
  const kind = field("reach", "choice", {
    choices: options("reach", ["area", "zone", "aura"]),
    blank: say("reach.targets"),
    read: reachOf,
    write: withReach,
  });
  if (reach === undefined) return [kind];

  const [usualOrigin, ...origins] = AREA_ORIGINS;
  const [usualSide, ...sides] = AREA_SIDES;
  const hasAttackRoll = valuesIn(action.roll).mode !== undefined && action.resist === undefined;
  const area = withinKept("area", [
    amountControl(choices, "radius", "start"),
    reach !== "aura" &&
      field("from", "choice", { choices: options("origin", origins), blank: say(`origin.${usualOrigin}`) }),
    field("affects", "choice", { choices: options("side", sides), blank: say(`side.${usualSide}`) }),
    ...rare([field("includesUser", "boolean"), hasAttackRoll && field("separateAttacks", "boolean")]),
  ]);
  if (reach === "area") return [kind, ...area];

  const triggers = field("on", "many", {
    choices: options("trigger", ZONE_TRIGGERS),
    read: ({ on }) => on ?? ["turnStart"],
  });
  const duration = durationControls(choices, valuesIn(action[reach]), "lingering", say("lasts.removed"));
  return [kind, ...area, ...withinKept(reach, [...duration, reach === "zone" && triggers])];
}

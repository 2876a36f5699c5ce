/** The mind-affecting points. */
import type { Definition } from "../../../engine";
import { ATTRIBUTES } from "../traits";
import { GROGGY } from "./body-points";
import {
  type Clause,
  EACH_POINT,
  field,
  implies,
  join,
  onRoll,
  remind,
  TARGETED,
  wayOut,
  when,
} from "../../shared/clauses";
import {
  DRAINED,
  loseDice,
  MIND,
  OWN_SAVE,
  permanent,
  pointsOf,
  restSave,
  rolling,
  severe,
  SLOWED,
  WAKING,
} from "./common";

const mindPoint = pointsOf("mindPoints", MIND);

const RES_COM = ["res", "com"];
const DISORDER = permanent("mental-disorder");
const UNTIL_WOKEN = { from: "severe", none: ["entry:woken"] };

/** Held against one creature, as the severe condition then is. */
function fixation(leadsTo: string): Clause {
  // With no roll in hand, `opposed` holds only for an entry that names nobody.
  return join(TARGETED, severe(leadsTo, { sameTarget: true }), remind("gain", "nameTheTarget", { all: ["opposed"] }));
}

/** Fear and anger differ only in what they lead to. */
function passion(id: string, icon: string, cancels: string, leadsTo: string): Definition {
  return mindPoint(
    id,
    icon,
    RES_COM,
    { cancels },
    field("unsensed", "boolean"),
    onRoll({ ...EACH_POINT, all: ["social", "skill", "rival"] }),
    loseDice(...ATTRIBUTES.mental),
    when({ all: ["others"], none: ["entry:unsensed"] }, DRAINED),
    fixation(leadsTo),
    DISORDER,
  );
}

export const mindPoints: Definition[] = [
  mindPoint("mental-bind", "brain-freeze", RES_COM, loseDice("mental"), SLOWED, DRAINED, severe("held")),
  mindPoint(
    "charm",
    "charm",
    ["res", "pre"],
    when({ all: ["rival"] }, loseDice("social", "will")),
    fixation("infatuated"),
    wayOut("resistOrder", rolling(OWN_SAVE, { from: "severe" })),
  ),
  mindPoint(
    "dejection",
    "raining",
    RES_COM,
    { cancels: "elation" },
    when({ none: ["has:world-weary"] }, loseDice("attack", "skill", "extended")),
    onRoll({ ...EACH_POINT, all: ["has:world-weary"], none: ["initiative"] }),
    severe("world-weary"),
  ),
  mindPoint(
    "elation",
    "party-popper",
    RES_COM,
    { cancels: "dejection" },
    loseDice("initiative", "social", "extended"),
    DRAINED,
    severe("manic"),
    DISORDER,
    // Mania leaves this one save, or it could never pass.
    restSave(),
  ),
  passion("fear", "ghost", "anger", "terrified"),
  passion("anger", "angry-eyes", "fear", "enraged"),
  mindPoint(
    "drowsiness",
    "sleepy",
    RES_COM,
    GROGGY,
    implies("asleep", UNTIL_WOKEN),
    wayOut("wake", { ...WAKING, ...UNTIL_WOKEN, routine: "wake" }),
  ),
];

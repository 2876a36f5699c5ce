/** The inherent conditions that only a supernatural source brings. */
import type { Definition } from "../../../engine";
import {
  blocks,
  EACH_POINT,
  fails,
  field,
  group,
  implies,
  onRoll,
  onStat,
  onTrait,
  remind,
} from "../../shared/clauses";
import { DEFENSELESS, IMMOBILE, NO_ACTIONS, WILL } from "./common";

const state = group("supernatural", WILL);

const HANGS_IN_AIR = remind("gain", "hangsInAir");

/** What a seal on a whole creature can amount to. */
const PRISONS = ["imprisoned", "banished", "petrified"];

export const supernatural: Definition[] = [
  state("banished", "magic-portal", DEFENSELESS, NO_ACTIONS, remind("attacked", "untouchable"), HANGS_IN_AIR),
  state(
    "imprisoned",
    "imprisoned",
    IMMOBILE,
    onRoll({ op: "result", value: 20, any: ["forced-movement"] }),
    HANGS_IN_AIR,
    remind("attacked", "anchored"),
  ),
  state(
    "silenced",
    "silenced",
    fails("verbal", "listening"),
    blocks("verbal"),
    remind("gain", "soundEnds"),
    remind("sheet", "silentArea"),
  ),
  state(
    "sealed",
    "wax-seal",
    // An entry's value is how many points of its trait are sealed.
    { counting: "separate" },
    onTrait("$trait", EACH_POINT),
    field("pool", "text"),
    field("item", "item"),
    field("ability", "item"),
    field("trait", "trait"),
    field("prison", "choice", { choices: PRISONS }),
    ...PRISONS.map((condition) => implies(condition, { all: [`entry:prison=${condition}`] })),
    remind("turn", "sealedPool", { all: ["entry:pool"] }),
    remind("gain", "sealedTrait", { all: ["entry:trait"] }),
    remind("gain", "nameTheSeal", { none: ["pool", "item", "ability", "trait", "prison"].map((id) => `entry:${id}`) }),
  ),
  state(
    "petrified",
    "stone-bust",
    { categories: ["transformation"], grants: [{ features: ["construct"] }] },
    DEFENSELESS,
    fails("reflex"),
    onStat("armor", { per: "trait", trait: "sta" }),
    NO_ACTIONS,
    remind("gain", "statue"),
    remind("attacked", "brokenStatue"),
  ),
  state("transformed", "transform", { categories: ["transformation"] }, field("own", "boolean")),
  state("possessed", "spectre", { categories: ["possession"] }, remind("attacked", "possessor")),
];

/** An energy pool that a creature's owner names, such as mana. It is a track like the ruleset's own. */
import * as v from "valibot";
import { formula } from "./formula";
import { id, name } from "./schema";

export const POOL_LIMIT = 20;

export const POOL_RECOVERY_MOMENTS = ["turnStart", "combatEnd", "shortRest", "longRest"] as const;

export const poolSchema = v.object({
  /** The track's id. Its stats are `<id>` and `<id>Max`. */
  id,
  name,
  /** Reads the creature as `@user`. */
  max: formula,
  /** A pool with no rule is refilled by hand. With no amount, it fills whole. */
  recovery: v.optional(v.object({ on: v.picklist(POOL_RECOVERY_MOMENTS), amount: v.optional(formula) })),
});

export type EnergyPool = Readonly<v.InferOutput<typeof poolSchema>>;

export const poolsSchema = v.pipe(v.array(poolSchema), v.maxLength(POOL_LIMIT));

/** Each of the four limbs has its own points, and its own crippled state. A roll names the limb that it uses by a tag. */
import type { Definition } from "../../../engine";
import { ATTRIBUTES } from "../traits";
import { blocks, type Clause, fails, group, join, onRoll, remind, when } from "../../shared/clauses";
import { FORTITUDE, HALF_SPEED, loseDice, NO_SPEED, pointsOf, ruins, SLOWED } from "./common";

const impaired = pointsOf("limbs");
const crippled = group("limbs", FORTITUDE);
const NEEDS_THE_LEG = { none: ["is:many-legged"] };

const LIMBS = [
  ["left-arm", "right-arm", "arm", "arm-sling"],
  ["right-arm", "left-arm", "forearm", "arm-bandage"],
  ["left-leg", "right-leg", "leg", "knee-bandage"],
  ["right-leg", "left-leg", "knee-cap", "foot-plaster"],
] as const;

export const limbTags = LIMBS.map(([limb]) => limb);

function crippledArm(both: string[]): Clause {
  return join(
    when({ all: both }, fails("hands", "somatic", "firearms", "archery", "weaponry", "thrown")),
    // An attack with Athletics is a throw, unless it is made in melee.
    onRoll({ op: "fail", all: [...both, "attack", "athletics"], none: ["melee"] }),
    blocks("twoHanded"),
    when({ all: both }, blocks("holding")),
    remind("gain", "dropsFromArm"),
    remind("roll", "concentration", { all: ["somatic"], none: both }),
  );
}

function crippledLeg(both: string[]): Clause {
  return when(NEEDS_THE_LEG, HALF_SPEED, when({ all: both }, NO_SPEED, fails("legs"), blocks("standing")));
}

export const limbs = LIMBS.flatMap(([limb, twin, impairedIcon, crippledIcon]): Definition[] => {
  const isLeg = limb.endsWith("leg");
  const state = `crippled-${limb}`;
  const both = [`has:crippled-${twin}`];
  return [
    impaired(
      `impaired-${limb}`,
      impairedIcon,
      ATTRIBUTES.physical,
      when({ all: [limb] }, loseDice("str", "dex", "crafts")),
      isLeg ? when(NEEDS_THE_LEG, SLOWED) : {},
      ruins(state),
    ),
    crippled(state, crippledIcon, fails(limb), isLeg ? crippledLeg(both) : crippledArm(both)),
  ];
});

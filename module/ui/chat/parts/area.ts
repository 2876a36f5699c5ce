/** The part of an action's card that gives its area, and offers the creatures in it that are not on the card. */
import { isTargetRow } from "../../../cards/parts";
import type { AreaPart } from "../../../cards/parts/area";
import { findActor } from "../../../data/creature";
import { tokensOf } from "../../../data/scene";
import { addTargets, mayChangeTargets } from "../../../flows/actions/targets";
import { isInSight, type Target } from "../../../flows/areas/targets";
import { lengthText } from "../../../text/length";
import { placedName } from "../../areas/names";
import { rollOptions } from "../../roll/dialog";
import type { PartView, ShownCard } from "../part-view";

interface AreaContext {
  radius: string;
  missed: { actor: string; name: string }[];
  hasMany: boolean;
}

type Missed = Required<Target> & { token: TokenDocument };

/** A player is offered only those that they can see. */
function stillMissed({ missed }: AreaPart, { message, parts }: ShownCard): Missed[] {
  if (!mayChangeTargets(game.user, message)) return [];
  const onCard = new Set(parts.filter(isTargetRow).map(({ subject }) => subject.actor));
  return missed.flatMap(({ actor: uuid, distance }) => {
    const actor = onCard.has(uuid) ? undefined : findActor(uuid);
    const token = actor && tokensOf(actor).find(isInSight);
    return actor && token ? { actor, token, distance } : [];
  });
}

function areaContext(part: AreaPart, card: ShownCard): AreaContext {
  const missed = stillMissed(part, card).map(({ actor, token, distance }) => {
    return { actor: actor.uuid, name: placedName(token, distance) };
  });
  return { radius: lengthText(part.radius, part.units), missed, hasMany: missed.length > 1 };
}

export const AREA_VIEW: PartView<AreaPart, AreaContext> = {
  template: "chat/parts/area",
  context: areaContext,
  buttons: {
    /** A button that names no creature adds them all. */
    add(part, { card, data, isQuick }) {
      const wanted = stillMissed(part, card).filter(({ actor }) => !data.missed || actor.uuid === data.missed);
      return addTargets(card.message, wanted, rollOptions(isQuick));
    },
  },
};

/** Plays a zone from its region's creation to its deletion. */
import { centreOf, distanceFrom } from "../../../data/areas";
import { creatureOf } from "../../../data/creature";
import { mendRegions, userOfRegion } from "../../../flows/areas/regions";
import { idle } from "../../../writer/queue";
import { send, sendUndo } from "../../../writer/send";
import { expectEqual } from "./cases";
import { cardsAbout, made, scratchData } from "./scratch";
import type { Stage } from "./steps";

/** In milliseconds. Foundry does not wait for a behavior, so a move may end before its event has come. */
const EVENT_WAIT = 5000;
const EVENT_POLL = 50;

async function waitFor(isDone: () => boolean): Promise<void> {
  for (let waited = 0; waited < EVENT_WAIT && !isDone(); waited += EVENT_POLL) {
    await new Promise((resolve) => setTimeout(resolve, EVENT_POLL));
  }
  await idle();
}

export async function checkZone({ token, actor, command }: Stage): Promise<void> {
  const { grid, regions } = token.parent;
  const { name } = scratchData();
  const system = { ruleset: creatureOf(actor).ruleset, actions: [{ does: [command] }] };
  const [item] = (await actor.createEmbeddedDocuments("Item", [{ name, type: "ability", system }])) ?? [];
  const findRegion = (): RegionDocument | undefined => regions.find((region) => userOfRegion(region) === actor.uuid);

  // The zone lies to the token's right, and just out of its reach.
  const spaces = Math.ceil(1 / grid.distance) + 1;
  const start = centreOf(token);
  const centre = { ...start, x: start.x + spaces * grid.size };
  await send([actor], {
    type: "zone",
    source: name,
    item: made(item).uuid,
    successes: 0,
    radius: 1,
    centre,
    on: ["enter"],
  });
  const { id: changeId } = made(creatureOf(actor).records.at(-1));
  await mendRegions([actor]);
  const region = made(findRegion());
  expectEqual("inside before the move", token.testInsideRegion(region), false);

  const earlierCards = cardsAbout(actor).length;
  await token.update({ x: token.x + spaces * grid.size });
  // The update takes the token only to the region's edge. It goes on once that much has been animated.
  await waitFor(() => distanceFrom(centre, token) === 0 && cardsAbout(actor).length > earlierCards);
  expectEqual("distance", distanceFrom(centre, token), 0);
  expectEqual("inside after the move", token.testInsideRegion(region), true);
  expectEqual("cards for entering", cardsAbout(actor).length - earlierCards, 1);

  await sendUndo(actor, changeId);
  await mendRegions([actor]);
  expectEqual("region after Undo", findRegion()?.name, undefined);
}

/** Four clients that send many commands at once. */
import { onTestFinished } from "vitest";
import { openWorld } from "./harness";

/** A world for one test, with the pages of a GM, an assistant and two players. */
export async function fourClients() {
  const world = await openWorld({ generation: 14, latency: 10 });
  onTestFinished(world.close);
  const pages = [];
  for (const user of ["gm", "assistant", "player1", "player2"]) pages.push(await world.join(user));
  return { world, pages };
}

/** Actors that everyone owns, with room for all the points that will come. */
export async function sandbags(pages, count) {
  const data = {
    name: "Sandbag",
    type: "character",
    ownership: { default: 3 },
    system: { traits: { sta: 900, res: 900 } },
  };
  const uuids = await pages[0].evaluate(
    async (all) => (await Actor.createDocuments(all)).map(({ uuid }) => uuid),
    Array.from({ length: count }, () => ({ ...data })),
  );
  for (const page of pages) await page.waitForFunction((uuid) => fromUuidSync(uuid)?.isOwner, uuids.at(-1));
  return uuids;
}

/** Sends commands all at once, and gives how each ended. */
export function flood(page, uuids, count, tag) {
  return page.evaluate(
    ([uuids, count, tag]) => {
      const send = (index) => {
        const command = { type: "add", condition: "pain", stacking: true, ...(tag && { source: `${tag}-${index}` }) };
        return game.system.api.apply(fromUuidSync(uuids[index % uuids.length]), command).then(
          () => "landed",
          ({ code }) => code,
        );
      };
      return Promise.all(Array.from({ length: count }, (_, index) => send(index)));
    },
    [uuids, count, tag],
  );
}

import { expect, it } from "vitest";
import { flood, fourClients, sandbags } from "./flood";
import { known } from "./table";

it("lands each command once, or tells its sender, when the GM drops midway", async () => {
  const { pages } = await fourClients();
  const [gm, assistant, ...players] = pages;
  const [uuid] = await sandbags(pages, 1);
  await known(assistant, uuid);
  const sending = Promise.all(players.map((page, index) => flood(page, [uuid], 100, `p${index}`)));
  await assistant.waitForFunction((uuid) => fromUuidSync(uuid).system.view.state.entries.length >= 10, uuid, {
    polling: 5,
  });
  await gm.close();

  const endings = await sending;
  const sources = await assistant.evaluate(
    (uuid) => fromUuidSync(uuid).system.view.state.entries.map(({ source, value }) => [source, value]),
    uuid,
  );
  const landed = endings.flatMap((list, player) =>
    list.flatMap((ending, index) => (ending === "landed" ? `p${player}-${index}` : [])),
  );
  expect(new Set(endings.flat())).toEqual(new Set(["landed", "noAnswer"]));
  expect(sources.filter(([, value]) => value !== 1)).toEqual([]);
  expect(sources.map(([source]) => source)).toEqual(expect.arrayContaining(landed));
  expect(await flood(players[0], [uuid], 1)).toEqual(["landed"]);
});

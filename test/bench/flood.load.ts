import { expect, it } from "vitest";
import { flood, fourClients, sandbags } from "../browser/flood";
import { valueOf } from "../browser/table";

it("loses and doubles none of 1,000 commands from four clients", async () => {
  const { world, pages } = await fourClients();
  const uuids = await sandbags(pages, 5);
  const endings = await Promise.all(pages.map((page) => flood(page, uuids, 250)));
  expect(endings.flat()).toEqual(Array(1000).fill("landed"));
  for (const page of pages) for (const uuid of uuids) await expect.poll(() => valueOf(page, uuid, "pain")).toBe(200);
  expect(world.errors).toEqual([]);
});

import { describe, expect, it } from "vitest";
import { add, apply, hero, idle, monster, stateOf, useTable } from "./table";

describe("what a creature holds, v14", () => {
  const table = useTable({ generation: 14 });
  const holders = async (uuid) => (await stateOf(table.gm, uuid)).entries.flatMap(({ against }) => against ?? []);
  const undo = (uuid) => table.gm.evaluate(async (uuid) => void (await game.system.api.undo(fromUuidSync(uuid))), uuid);

  it("ends with its death, on both sides of a grapple, and comes back when that is undone", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", {}, "wounds");
    const bear = await monster(gm, "Bear", {}, "wounds");
    await apply(gm, bear, { type: "grapple", target: ada });
    const { entries } = await stateOf(gm, ada);
    expect(await holders(ada)).toEqual([bear]);

    await add(gm, bear, "dead");
    await expect.poll(() => holders(ada)).toEqual([]);
    await expect.poll(() => holders(bear)).toEqual([]);

    await undo(bear);
    await expect.poll(() => holders(bear)).toEqual([ada]);
    await expect.poll(async () => (await stateOf(gm, ada)).entries).toEqual(entries);
  });

  it("stays ended when it is brought back to life, and ends when it is deleted", async () => {
    const { gm } = table;
    const bo = await hero(gm, "Bo", {}, "ladders");
    const troll = await monster(gm, "Troll", {}, "ladders");
    const ogre = await monster(gm, "Ogre", {}, "ladders");
    const knight = await hero(gm, "Knight", {}, "ladders");
    for (const against of [troll, ogre, knight]) await add(gm, bo, "grappled", 1, { against });

    await add(gm, troll, "physical-trauma", 7);
    await expect.poll(() => holders(bo)).toEqual([ogre, knight]);
    await apply(gm, troll, { type: "remove", condition: "physical-trauma" });

    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.delete()), ogre);
    await expect.poll(() => holders(bo)).toEqual([knight]);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), knight);
    await expect.poll(() => holders(bo)).toEqual([]);
  });

  it("follows a death, and its undoing, that came with no GM online, once a GM is back", async () => {
    const { player, world } = table;
    const cy = await hero(table.gm, "Cy");
    const wolf = await monster(table.gm, "Wolf");
    await add(table.gm, wolf, "held", 1, { against: cy });
    async function whileGmIsAway(work) {
      await table.gm.close();
      await player.waitForFunction(() => !game.users.activeGM, undefined, { polling: 20 });
      await work();
      table.gm = await world.join("gm");
      await idle(table.gm);
    }

    await whileGmIsAway(() => add(player, cy, "dead"));
    await expect.poll(() => holders(wolf)).toEqual([]);

    await whileGmIsAway(() => player.evaluate(async (cy) => void (await game.system.api.undo(fromUuidSync(cy))), cy));
    await expect.poll(() => holders(wolf)).toEqual([cy]);

    await add(table.gm, cy, "dead");
    await expect.poll(() => holders(wolf)).toEqual([]);
    await add(table.gm, wolf, "held", 1, { against: cy });
    await whileGmIsAway(() => add(player, cy, "pain"));
    expect(await holders(wolf)).toEqual([cy]);
  });
});

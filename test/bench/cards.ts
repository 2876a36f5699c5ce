import { openWorld } from "../browser/harness";
import { hero, idle } from "../browser/table";
import { type Figure, ratio, sideBySide } from "./measure";

/** A world whose log holds this many cards about one character: a third are results, and the rest open offers. */
async function worldWithCards(count: number) {
  const world = await openWorld({ generation: 14 });
  const gm = await world.join("gm");
  const uuid = await hero(gm, "Ada", { sta: 900, res: 900 });
  await gm.evaluate(
    async ([uuid, count]) => {
      const { api } = game.system;
      const actor = fromUuidSync(uuid);
      await api.apply(actor, { type: "damage", amount: 1 });
      await api.offer("points", [{ type: "add", condition: "nausea", amount: 2 }], [actor]);
      const [result, offer] = game.messages.contents.slice(-2).map((message) => message.toObject());
      const copies = Array.from({ length: count - 2 }, (_, index) => ({ ...(index % 3 ? offer : result), _id: null }));
      await ChatMessage.createDocuments(copies);
    },
    [uuid, count],
  );
  await gm.waitForFunction((count) => document.querySelectorAll("#chat ordeal-card").length >= count, count);
  await idle(gm);

  /** The mean time of a command, up to the frame that shows it. */
  const sample = () =>
    gm.evaluate(async (uuid) => {
      const commands = 6;
      const start = performance.now();
      for (let done = 0; done < commands; done += 1) {
        await game.system.api.apply(fromUuidSync(uuid), { type: "step", condition: "pain", by: 1 });
        await new Promise((resolve) => setTimeout(resolve));
        await new Promise(requestAnimationFrame);
      }
      return (performance.now() - start) / commands;
    }, uuid);
  return { world, sample };
}

export async function measureCards(): Promise<Figure> {
  const few = await worldWithCards(30);
  const many = await worldWithCards(300);
  const times = await sideBySide(7, few.sample, many.sample);
  await few.world.close();
  await many.world.close();
  return ratio("A command on an actor named by 300 cards, against 30", times, 1.5);
}

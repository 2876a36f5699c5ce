import { retained } from "../browser/crowd";
import { openWorld } from "../browser/harness";
import { add, hero } from "../browser/table";
import type { Figure } from "./measure";

const OPENINGS = 500;

/** Until about then, the heap grows by the machine code that the browser compiles. */
const WARM_UP = 1000;

/** Some hundred bytes for each opening, where one leaked sheet would be many kilobytes. */
const HEAP_SLACK = 0.02;

export async function measureLeaks(): Promise<Figure> {
  const world = await openWorld({ generation: 14 });
  const gm = await world.join("gm");
  const uuid = await hero(gm, "Ada", { sta: 4 });
  for (const condition of ["nausea", "pain", "bleed"]) await add(gm, uuid, condition, 2);

  async function after(times: number) {
    await gm.evaluate(async (times) => {
      const [token] = canvas.tokens.placeables;
      for (let time = 0; time < times; time += 1) {
        token.control();
        await canvas.hud.token.bind(token);
        await token.actor.sheet.render({ force: true });
        await token.actor.sheet.close({ animate: false });
        await canvas.hud.token.close();
        token.release();
      }
    }, times);
    await gm.waitForTimeout(500);
    return retained(gm);
  }

  const first = await after(WARM_UP);
  const last = await after(OPENINGS);
  await world.close();
  return {
    work: `Opening and closing HUD and sheet ${OPENINGS} times`,
    measured: `listeners ${first.listeners} → ${last.listeners}, nodes ${first.nodes} → ${last.nodes}, heap ${first.heap.toFixed(2)} → ${last.heap.toFixed(2)} MB`,
    bar: "flat",
    holds: last.listeners <= first.listeners && last.nodes <= first.nodes && last.heap <= first.heap * (1 + HEAP_SLACK),
  };
}

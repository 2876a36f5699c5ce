/** The demo world is the system's own sample fight, with its characters given to the preview's players. */
import { asData, fail } from "../../shared/data";
import { isUserKey, USERS } from "../../shared/protocol";
import { type Document, OWNERSHIP } from "../documents/document";
import type { User } from "../documents/user";
import { send } from "./connection";
import { el } from "./dom";
import { Hooks } from "./hooks";
import { game } from "./state";
import { getProperty } from "./utils";

const BORROWED = "borrowed-gm";

function playerOf(actor: Document): User | undefined {
  const { owner } = asData(actor.getFlag(game.system.id, "demo"));
  return isUserKey(owner) ? game.users.get(USERS[owner]._id) : undefined;
}

/** The preview has no window for ownership, so a sample's flag says who plays it. */
export function castPlayers(): void {
  Hooks.on("preCreateActor", (created) => {
    const actor = created as Document;
    const player = playerOf(actor);
    if (player) actor.updateSource({ ownership: { default: 0, [player.id]: OWNERSHIP.OWNER } });
  });
}

/** Whether this page is only here to load the demo for a player. */
export function isBorrowed(): boolean {
  return window.name === BORROWED;
}

/** Only a GM may import, so a player who comes first waits for one to do it in a hidden frame. */
async function borrowGM(): Promise<void> {
  const frame = el("iframe", { name: BORROWED, src: `?user=gm&paint=false&lang=${game.i18n.lang}`, hidden: true });
  const done = new Promise((resolve) => addEventListener("demo-loaded", resolve, { once: true }));
  document.body.append(frame);
  await done;
  frame.remove();
}

async function callApi(name: string): Promise<void> {
  const member = getProperty(game.system, `api.${name}`);
  await (typeof member === "function" ? member() : fail(`The demo needs the system's api.${name}.`));
}

/** One tab loads it, however many arrive. */
export async function loadDemo(): Promise<void> {
  if (!game.user.isGM) return borrowGM();
  await navigator.locks.request("demo", async () => {
    if (game.users.some(({ character }) => character !== null)) return;
    await callApi("loadSampleFight");
    await callApi("idle");
    for (const actor of game.actors) await playerOf(actor)?.update({ character: actor.id });
  });
  return send({ kind: "demoDone" });
}

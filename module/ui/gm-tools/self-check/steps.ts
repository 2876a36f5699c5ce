/** The main job, played for real. Each step has a scratch creature of its own, so one failure explains no other. */
import { idle } from "../../../writer/queue";
import { send, sendUndo } from "../../../writer/send";
import { applyRows, undoRows } from "../../../flows/offers";
import { rowFor } from "../../../writer/write";
import { crossesTier, postCard } from "../../../cards/post";
import { addingChanges } from "../../../compat";
import { rollPart } from "../../../cards/parts/roll";
import { presentCard } from "../../../cards/standing";
import { creatureOf } from "../../../data/creature";
import { liveView } from "../../../data/scene";
import { AUTOMATIC, throwCheck } from "../../../dice/throw";
import { applyTo, checkView, type Command, type CommandOf, verdictOf, type View } from "../../../engine";
import { setting } from "../../../settings";
import { conditionName, t } from "../../../text/terms";
import { OrdealTokenHUD } from "../../hud/token-hud";
import { expectEqual, expectView, findCase, type Fits, foresee } from "./cases";
import { cardsAbout, made, placeToken, scratchData, type ScratchToken, spawn } from "./scratch";
import { checkZone } from "./zone";

/** A scratch creature that has just been given a condition. */
export interface Stage {
  token: ScratchToken;
  actor: Actor;
  command: CommandOf<"add">;
  before: View;
  after: View;
}

export interface Step {
  /** What the step needs of its condition. */
  fits?: Fits;
  isUnlinked?: boolean;
  needsCanvas?: boolean;
  /** Runs once the condition has been added, and found to be there. */
  check?(stage: Stage): Promise<void>;
}

const TURN: Command = { type: "batch", commands: [{ type: "turnStart" }, { type: "turnEnd" }] };

function penalisedTrait(view: View, before: View): string | undefined {
  return Object.keys(view.traits).find((trait) => {
    const { total, autoFail } = checkView(view, { traits: [trait] });
    return !autoFail && total < checkView(before, { traits: [trait] }).total;
  });
}

async function press(message: ChatMessage | undefined, button: "apply" | "undo"): Promise<void> {
  if (!message) return;
  for (const part of presentCard(message)?.parts ?? []) {
    if (button === "apply" && part.type === "offer") await applyRows(message, [part]);
    if (button === "undo" && part.type === "result") await undoRows(message, [part]);
  }
}

function expectNamed(element: HTMLElement, { command, before }: Stage): void {
  const name = conditionName(before.ruleset.id, command.condition);
  expectEqual(name, element.innerHTML.includes(name), true);
}

async function sendAndExpect(actor: Actor, command: Command): Promise<void> {
  const expected = foresee(actor, command);
  await send([actor], command);
  expectView(actor, expected);
}

async function checkUnlinked({ token, command, before, after }: Stage): Promise<void> {
  const base = made(token.baseActor);
  const { actor: sibling } = await placeToken(base, false);
  expectView(base, before);
  expectView(sibling, before);

  // A token that deletes a mirror of its base must be able to make one with the same id again.
  await sendAndExpect(base, command);
  const { actor: heir } = await placeToken(base, false);
  expectView(heir, after);
  await sendAndExpect(heir, { type: "remove", condition: command.condition });
  await sendAndExpect(heir, command);
}

/** A combat in which the creature acts between two empty places, so that its whole turn lies in round 1. */
async function combatAround({ token, actor }: Stage): Promise<Combat> {
  const { name, flags } = scratchData();
  const combat = made(await Combat.implementation.create({ flags, scene: token.parent.id }));
  // Ordeal leaves the clock alone within a round, but a module may have given turns a length.
  combat.getTimeDelta = () => 0;
  const fighter = { tokenId: token.id, sceneId: token.parent.id, actorId: actor.id };
  const places = [{ name }, fighter, { name }].map((each, turn) => ({ ...each, initiative: -turn, hidden: true }));
  await combat.createEmbeddedDocuments("Combatant", places);
  return combat;
}

export const STEPS: Readonly<Record<string, Step>> = {
  add: {},
  tier: {
    fits: ({ events, state }) => events.some((event) => crossesTier(state.ruleset, event)),
    check: async ({ actor }) => expectEqual("cards", cardsAbout(actor).length, 1),
  },
  implied: {
    fits: ({ view }) => [...view.conditions.values()].some(({ holds }) => holds.some(({ by }) => by)),
    async check({ actor, before }) {
      await sendUndo(actor);
      expectView(actor, before);
    },
  },
  unlinked: { isUnlinked: true, check: checkUnlinked },
  effect: {
    async check({ actor, after }) {
      const [trait = ""] = Object.keys(after.traits);
      const effect = { ...scratchData(), ...addingChanges({ [`system.traits.${trait}`]: 2 }) };
      await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
      const { baseTraits, state } = creatureOf(actor).view;
      expectEqual(trait, baseTraits[trait], (after.baseTraits[trait] ?? 0) + 2);
      expectEqual("stored traits", state.traits, after.state.traits);
    },
  },
  roll: {
    fits: ({ view }, before) => penalisedTrait(view, before) !== undefined,
    async check({ actor, before, after }) {
      const request = { traits: [penalisedTrait(after, before) ?? ""] };
      const view = liveView(actor);
      const check = checkView(after, request);
      const thrown = await throwCheck(actor, view, checkView(view, request), undefined, AUTOMATIC);
      const message = await postCard(
        { parts: [rollPart(thrown.report, actor)] },
        { visibility: "self", rolls: [thrown] },
      );
      const faces = message?.rolls[0]?.dice.flatMap(({ results }) => results.map(({ result }) => result));
      expectEqual("total", thrown.report.check?.total, check.total);
      expectEqual("verdict", thrown.report.verdict, verdictOf(after, check, { faces }));
    },
  },
  card: {
    async check(stage) {
      const { actor, command, before, after } = stage;
      await sendUndo(actor);
      const row = rowFor(actor, { id: foundry.utils.randomID(), command });
      const message = made(await postCard({ parts: [row] }, { visibility: "self" }));
      // A card draws itself once it is in a page.
      const html = document.body.appendChild(await message.renderHTML());
      html.remove();
      expectNamed(html, stage);
      await press(message, "apply");
      expectView(actor, after);
      await press(message, "undo");
      expectView(actor, before);
    },
  },
  turn: {
    fits({ view }) {
      const played = applyTo(view, TURN);
      return played.events.length > 0 && played.prompts.length === 0 && !played.view.isFinal;
    },
    async check(stage) {
      const { actor, after } = stage;
      const combat = await combatAround(stage);
      const ticks = setting("ticks");
      const expected = ticks === "off" ? after : foresee(actor, TURN);
      for (const step of ["startCombat", "nextTurn", "nextTurn"] as const) {
        await combat[step]();
        await idle();
        if (ticks !== "ask") continue;
        for (const card of cardsAbout(actor)) await press(card, "apply");
      }
      expectView(actor, expected);
      for (let turn = 2; turn > 0; turn -= 1) {
        await combat.previousTurn();
        await idle();
      }
      expectView(actor, after);
    },
  },
  zone: { check: checkZone },
  sheet: {
    async check(stage) {
      const sheet = stage.actor.sheet as foundry.applications.api.ApplicationV2;
      await sheet.render({ force: true });
      expectNamed(sheet.element, stage);
      await sheet.close();
    },
  },
  hud: {
    needsCanvas: true,
    async check(stage) {
      const hud: unknown = canvas.hud?.token;
      if (!(hud instanceof OrdealTokenHUD)) throw new Error(t("ORDEAL.SelfCheck.otherHud"));
      await hud.bind(made(stage.token.object));
      try {
        expectNamed(hud.element, stage);
      } finally {
        await hud.close();
      }
    },
  },
};

export async function play({ fits = () => true, isUnlinked, check }: Step): Promise<void> {
  const { ruleset, command } = findCase(fits);
  const token = await spawn(ruleset, !isUnlinked);
  const { actor } = token;
  const before = liveView(actor);
  const after = foresee(actor, command);
  await send([actor], command);
  expectView(actor, after);
  await check?.({ token, actor, command, before, after });
}

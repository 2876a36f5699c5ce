/** Brings documents up to a format. Each is one write that carries its own stamp, so a run can stop anywhere. */
import { dequal } from "dequal/lite";
import { enqueue } from "../writer/queue";
import { SYSTEM_ID } from "../constants";
import { Model } from "../data/fields";
import { OrdealError } from "../engine";
import { errorText, notify } from "../text/notify";
import { t } from "../text/terms";
import { type Delta, formatOf, type Kind, migrated, migratedDelta, type Plan, type Source } from "./steps";

export type Stored = Actor | Item | ChatMessage | TokenDocument;

/** The format of a token's delta. Foundry keeps only what differs from the base actor there, so no stamp would last. */
const TOKEN_STAMP = `flags.${SYSTEM_ID}.format`;

export interface Tally {
  migrated: number;
  newer: number;
  failed: number;
}

function deltaOf(token: TokenDocument): Delta {
  return (token.toObject().delta ?? {}) as Delta;
}

/** The items that an unlinked token has added or changed. They are migrated like any actor's. */
function ownItems(token: TokenDocument): Item[] {
  if (token.actorLink) return [];
  const items = (deltaOf(token).items ?? []).flatMap(({ _id = "" }) => token.actor?.items.get(_id) ?? []);
  return items.filter(({ system }) => system instanceof Model);
}

/** A document and all that Ordeal stores in it. A linked token counts, since it may be unlinked later. */
export function partsOf(document: Stored | Scene): Stored[] {
  if (document instanceof Scene) return document.tokens.contents.flatMap(partsOf);
  if (document instanceof TokenDocument) return [...ownItems(document), document];
  const parts = document instanceof Actor ? [...document.items.contents, document] : [document];
  return parts.filter(({ system }) => system instanceof Model);
}

/** Tokens come first: one without a stamp is judged by its base actor's. */
export function worldParts(): Stored[] {
  return [game.scenes, game.actors, game.items, game.messages].flatMap(({ contents }) => contents.flatMap(partsOf));
}

const sourceOf = (document: Stored): Source => document._source as Source;

function stampOf(document: Stored): number {
  if (!(document instanceof TokenDocument)) return formatOf(sourceOf(document));
  const stamp = document.flags.ordeal?.format;
  if (stamp !== undefined) return stamp;
  return document.baseActor ? stampOf(document.baseActor) : 1;
}

function kindOf(document: Stored): Kind {
  if (document instanceof Actor) return "actor";
  return document instanceof Item ? "item" : "card";
}

/** Foundry has had many faults in replacing a delta through its token, so one that no step has changed is left out. */
function tokenUpdate(token: TokenDocument, plan: Plan): object | undefined {
  const old = deltaOf(token);
  const delta = migratedDelta(old, stampOf(token), plan);
  if (!delta) return undefined;
  const isSame = dequal([delta.system, delta.items], [old.system ?? {}, old.items ?? []]);
  const { flags } = token.toObject();
  return foundry.utils.mergeObject(isSame ? { flags } : { flags, delta }, { [TOKEN_STAMP]: plan.format });
}

function updateFor(document: Stored, plan: Plan): object | undefined {
  if (document instanceof TokenDocument) return tokenUpdate(document, plan);
  const system = migrated(kindOf(document), sourceOf(document), plan);
  return system && { system };
}

/** Migrates in the queue that commands use, so that neither overwrites the other. Returns whether it wrote. */
function migrateOne(document: Stored, plan: Plan): Promise<boolean> {
  const actor = document instanceof TokenDocument ? document.actor : undefined;
  return enqueue(document instanceof ChatMessage ? (document.id ?? "") : (actor ?? document).uuid, async () => {
    const update = updateFor(document, plan);
    if (!update) return false;
    // The data is replaced and not merged, so that a key which a step took out stays out.
    const saved = await (document as Actor).update(update, { diff: false, recursive: false });
    if (!saved) throw new OrdealError("writeRefused", { name: document.uuid });
    return true;
  });
}

/** Whether a document is in the plan's format. Checking this first spares the tabs from asking which of them writes. */
export function isCurrent(document: Stored, plan: Plan): boolean {
  return stampOf(document) === plan.format && !isDue(document, plan);
}

function isDue(document: Stored, plan: Plan): boolean {
  const items = document instanceof TokenDocument ? (deltaOf(document).items ?? []) : [];
  return Math.min(stampOf(document), ...items.map(formatOf)) < plan.format;
}

/** A document that fails keeps its data and its stamp, and is tried again on the next load. */
export async function migrate(documents: readonly Stored[], plan: Plan): Promise<Tally> {
  const tally = { migrated: 0, newer: documents.filter((each) => stampOf(each) > plan.format).length, failed: 0 };
  if (tally.newer > 0) ui.notifications.warn(t("ORDEAL.Migration.newer", { count: tally.newer }), { permanent: true });
  const due = documents.filter((document) => isDue(document, plan));
  if (due.length === 0) return tally;

  const progress = ui.notifications.info(t("ORDEAL.Migration.running"), { progress: true, console: false });
  for (const [index, document] of due.entries()) {
    try {
      if (await migrateOne(document, plan)) tally.migrated += 1;
    } catch (error) {
      tally.failed += 1;
      console.warn(document.uuid, error);
      if (tally.failed === 1)
        notify("error", t("ORDEAL.Migration.failed", { name: document.uuid, reason: errorText(error) }));
    }
    progress.update({ pct: (index + 1) / due.length });
  }
  notify(tally.failed > 0 ? "warn" : "info", t("ORDEAL.Migration.done", tally));
  return tally;
}

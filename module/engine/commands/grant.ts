/** The commands that grant something for a while. */
import { grantEntries, grantId, type GrantKind, grantsOf, isSameGrant, strengthOf } from "../derive/grants";
import { temporaryEntry, TRACK_RECEIVED } from "../derive/grants";
import type { CommandOf } from "../model/command";
import { effectTarget } from "../model/effect-key";
import { requireChoice } from "../model/fields";
import { type Duration, SCENE } from "../model/schema";
import type { Entry } from "../model/state";
import { timer } from "./details";
import { type Draft, jsonCopy } from "./draft";
import { reaches } from "./gate";

type Data = Record<string, string | number | boolean | undefined>;

interface Grant {
  source?: string;
  duration?: Duration;
  value?: number;
  data: Data;
  /** What the note about it names. */
  about?: Record<string, string>;
}

/** A source that grants the same thing again renews it. A weaker grant does not replace a stronger, and waits. */
function grant(draft: Draft, kind: GrantKind, { source, duration = {}, value = 1, data, about }: Grant): void {
  const given = { value, source, data: jsonCopy(data) as Entry["data"] };
  for (const entry of grantEntries(draft.state, kind)) {
    if (isSameGrant(kind, entry, given) && strengthOf(entry) <= strengthOf(given)) draft.drop(entry);
  }
  draft.insert({ condition: grantId(kind), ...given, ...timer(draft, duration) });
  if (source !== undefined) draft.note(`${kind}Granted`, { source, amount: Number(data.value ?? value), ...about });
}

export function bonus(draft: Draft, command: CommandOf<"bonus">): void {
  const { key, value, op, bonusType, part, source, duration } = command;
  const data = { ...effectTarget(key), value, op, type: bonusType, part };
  if (reaches(draft)) grant(draft, "bonus", { source, duration, data, about: { effectKey: key } });
}

export function regenerate(draft: Draft, { amount, kind, source, duration }: CommandOf<"regenerate">): void {
  if (kind !== undefined) requireChoice("kind", kind, draft.ruleset.damageKinds);
  if (amount === 0 || !reaches(draft)) return;
  grant(draft, "healing", { source, duration, value: amount, data: { kind } });
}

export function aura(draft: Draft, command: CommandOf<"aura">): void {
  const { type: _, id: __, source, duration, ...data } = command;
  grant(draft, "aura", { source, duration, data });
}

/** The same action in another place is a second zone. */
export function zone(draft: Draft, command: CommandOf<"zone">): void {
  const { type: _, id: __, source, duration, centre, on, ...repeated } = command;
  const data = { ...repeated, ...centre, onTurnStart: on.includes("turnStart"), onEnter: on.includes("enter") };
  grant(draft, "zone", { source, duration, data });
}

/** Makes a temporary track exactly this number. What it already holds keeps its source and its timer. */
export function setTemporary(draft: Draft, track: string, value: number): void {
  const entry = temporaryEntry(draft.state, track);
  if (entry) draft.patch(entry, { value, data: { full: Math.max(value, Number(entry.data?.full ?? 0)) } });
  else if (value > 0) grant(draft, "track", { duration: SCENE, value, data: { track, full: value } });
}

/** Fills a temporary track. Amounts do not add up, so the higher stays, and a source gives its amount once a scene. */
export function bolster(draft: Draft, { track, amount, source, duration = SCENE }: CommandOf<"bolster">): void {
  const temporaryTracks = draft.ruleset.tracks.flatMap(({ id, temporary }) => (temporary ? id : []));
  requireChoice("track", track, temporaryTracks);
  if (amount === 0 || !reaches(draft)) return;
  if (source !== undefined && draft.entries(TRACK_RECEIVED).some((entry) => entry.source === source)) {
    return draft.warn("onceAScene", { source });
  }
  const present = temporaryEntry(draft.state, track);
  if (present && present.value > amount) return draft.note("doesNotAddUp", { amount: present.value });

  if (present) draft.drop(present);
  grant(draft, "track", { source, duration, value: amount, data: { track, full: amount }, about: { track } });
  if (source !== undefined) draft.insert({ condition: TRACK_RECEIVED, value: 1, source, ...timer(draft, SCENE) });
}

/** Ends the auras of a creature that is past acting, and says which grants the command has ended. */
export function settleGrants(draft: Draft): void {
  if (draft.view.isFinal) for (const entry of grantEntries(draft.state, "aura")) draft.drop(entry);
  if (draft.before.state.entries === draft.state.entries) return;
  const sourcesOf = (creature: Pick<Draft, "state">): Set<string> =>
    new Set(grantsOf(creature).flatMap(({ entry }) => entry.source ?? []));
  const left = sourcesOf(draft);
  for (const source of sourcesOf(draft.before)) {
    if (!left.has(source)) draft.note("grantEnded", { source });
  }
}

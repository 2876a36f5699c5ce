import type { Draft } from "../../engine";

/** Tells the referee of something that is theirs to do. Players do not read it. */
export function advise(draft: Draft, key: string, condition?: string): void {
  draft.report({ type: "note", key, warning: true, condition, data: {}, only: "gm" });
}

import type { Line, Prompt, Verdict } from "../engine";

/** A roll as a card shows it. */
export interface RollReport {
  actor: string;
  name: string;
  ruleset: string;
  /** What was rolled, and the prompt or action that called for it. */
  check?: { name?: string; traits?: string[]; total: number; tn?: number; lines: Line[] };
  purpose?: Pick<Prompt, "kind" | "label" | "condition">;
  /** Absent where the result of real dice was typed in. */
  faces?: number[];
  /** The places of the faces that Foundry counted as successes. */
  hits?: number[];
  target?: string;
  formula?: string;
  verdict: Verdict;
  /** Its purpose is for the GM's eyes only. */
  secret?: boolean;
}

/**
 * The rulesets' own commands, with their fields. A procedure that is not listed here does not compile.
 *
 * With this list `Command` is a closed union, in which a misspelt type or field is an error. Nothing imports this file,
 * so it is not among the published types, and there `Command` takes any type and any fields.
 */
import type { NoFields } from "../engine/model/command";

declare module "../engine/model/command" {
  interface ProcedureFields {
    // Points
    parry: { skill?: string };
    fullDefense: NoFields;
    declareSuccesses: { amount?: number };
    holdBreath: NoFields;
    closeEyes: NoFields;
    endure: { condition: string; amount?: number };
    stopEnduring: NoFields;
    dispel: { condition?: string; source?: string; attribute?: string; skill?: string };
    seeThrough: { condition?: string; source?: string };
    beginJourney: { provisions?: number; sleepless?: boolean };
    endJourney: NoFields;
    eat: NoFields;
    sleep: { hours?: number };

    // Markers
    callCheck: { check?: string; margin?: number };

    // Wounds
    grapple: { target: string };
    exert: { amount?: number };

    // Severity
    mysticHealing: { cures?: string; attribute?: string };
    counterMagic: { breaks?: string; magic?: number };
  }
}

/** Arithmetic on seconds that stays exact when a span arrives in fractions, such as thirty tenths or nine thirds. */

/** Two times that are closer than this are the same moment. */
const TOLERANCE = 1e-6;

/** Removes the error that adding fractions leaves, so that 0.1 + 0.2 is 0.3. */
export function exactSeconds(seconds: number): number {
  const rounded = Math.round(seconds * 1000) / 1000;
  return Math.abs(rounded - seconds) < TOLERANCE ? rounded + 0 : seconds;
}

/** How many whole periods fit into a span. */
export function periodsIn(seconds: number, period: number): number {
  return Math.floor((seconds + TOLERANCE) / period);
}

/** What is left of a span after its whole periods. */
export function partOfPeriod(seconds: number, period: number): number {
  return exactSeconds(seconds - periodsIn(seconds, period) * period);
}

/** The seconds until the next period is complete. */
export function untilNextPeriod(elapsed: number, period: number): number {
  return exactSeconds(period - partOfPeriod(elapsed, period));
}

/** The exact odds of a check, as the roll dialog shows them. */
import { type Check, diceOf, type Odds, oddsOf, OrdealError, orRefusal, type View } from "../../engine";
import { errorText } from "../../text/notify";
import { pairText } from "../../text/terms";

/** Results that are less likely than this are left out of the chart. */
const VISIBLE_CHANCE = 0.005;

export interface OddsContext {
  /** Why there are no odds to show. The roll can still be made. */
  refusal?: string;
  success?: string;
  mean?: string;
  bars?: { result: string; height: number; label: string }[];
}

function percent(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

function chartContext(view: View, check: Check, { success, mean, distribution }: Odds): OddsContext {
  const peak = Math.max(...distribution.map(({ chance }) => chance));
  const bars = distribution.filter(({ chance }) => chance >= VISIBLE_CHANCE);
  const every = Math.ceil(bars.length / 10);
  return {
    success: diceOf(view, check).unit === "total" ? undefined : percent(success),
    mean: mean.toFixed(2),
    bars: bars.map(({ result, chance }, index) => ({
      result: index % every === 0 ? String(result) : "",
      height: Math.round((chance / peak) * 100),
      label: pairText(result, percent(chance)),
    })),
  };
}

export function oddsContext(view: View, check: Check): OddsContext {
  const odds = orRefusal(() => oddsOf(view, check));
  return odds instanceof OrdealError ? { refusal: errorText(odds) } : chartContext(view, check, odds);
}

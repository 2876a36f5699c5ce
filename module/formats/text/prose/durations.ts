/** How long something lasts: `3轮`, `风度*1轮`, `一个场景`. */
import type { ActionDuration } from "../../../engine";
import type { Passage } from "../passage";
import { amountAt, times } from "./amounts";

const SECONDS: Readonly<Record<string, number>> = { 秒: 1, 分钟: 60, 小时: 3600, 天: 86_400 };
const SCENE = /(?:直?到|至)?[一1本整]?个?场景(?:\/遭遇|结束)?/;
const UNIT = /[/*]?个?(?<unit>轮|回合|秒|分钟|小时|天)/;
/** What multiplies it may follow the unit: `1轮/每成功数`. */
const PER = /[*X]每?|\/每?(?!\d)/;

export interface FoundDuration {
  duration: ActionDuration;
  end: number;
}

export function durationAt(passage: Passage, index: number): FoundDuration | undefined {
  const scene = passage.matchAt(SCENE, index);
  if (scene) return { duration: { scene: true }, end: scene.end };

  const amount = amountAt(passage, index);
  const unit = amount && passage.matchAt(UNIT, amount.end);
  if (!amount || !unit) return undefined;
  const per = passage.matchAt(PER, unit.end);
  const multiplier = per && amountAt(passage, per.end);
  const count = times(amount.formula, multiplier?.formula ?? 1);
  const { end } = multiplier ?? unit;
  const factor = SECONDS[unit.groups.unit ?? ""];
  if (factor === undefined) return { duration: { rounds: count }, end };
  // A number in a formula has a limit that a day's seconds are past, so a day is written as hours.
  const hours = factor / 3600;
  const seconds = hours > 1 ? times(times(count, hours), 3600) : times(count, factor);
  return { duration: { seconds }, end };
}

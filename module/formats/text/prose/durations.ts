/** How long something lasts: `3轮`, `风度*1轮`, `一个场景`. */
import type { ActionDuration } from "../../../engine";
import type { Passage } from "../passage";
import { amountAt, times } from "./amounts";

const SECONDS: Readonly<Record<string, number>> = { 秒: 1, 分钟: 60, 小时: 3600, 天: 86_400 };
const SCENE = /[一1本整]?个?场景(?:\/遭遇)?/;
const UNIT = /[/*]?个?(?<unit>轮|回合|秒|分钟|小时|天)/;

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
  const factor = SECONDS[unit.groups.unit ?? ""];
  if (factor === undefined) return { duration: { rounds: amount.formula }, end: unit.end };
  // A number in a formula has a limit that a day's seconds are past, so a day is written as hours.
  const hours = factor / 3600;
  const seconds = hours > 1 ? times(times(amount.formula, hours), 3600) : times(amount.formula, factor);
  return { duration: { seconds }, end: unit.end };
}

/** `npm run bench`: prints each figure beside its bar, as the table of `docs/performance.md`, and fails if one misses. */
import { BUDGET_KB, scriptSize } from "../../tools/build/script";
import { measureArea } from "./area";
import { measureCards } from "./cards";
import { measureBleedingDay, measureTick } from "./clock";
import { measureHomebrewTurn } from "./homebrew";
import { measureLeaks } from "./leaks";
import type { Figure } from "./measure";
import { measureOdds } from "./odds";
import { measureInspect } from "./rules";
import { measureScenes } from "./scene";
import { measureWrites } from "./writes";

function measureScript(): Figure {
  const size = scriptSize("dist/ordeal");
  return {
    work: "All the minified scripts",
    measured: `${size.toFixed(1)} kB`,
    bar: `${BUDGET_KB} kB`,
    holds: size <= BUDGET_KB,
  };
}

console.log("| Work | Measured | Bar | Holds |\n|---|---|---|---|");
let missed = 0;
for (const measure of [
  measureInspect,
  measureBleedingDay,
  measureHomebrewTurn,
  measureOdds,
  measureWrites,
  measureTick,
  measureCards,
  measureArea,
  measureScenes,
  measureLeaks,
  measureScript,
]) {
  for (const { work, measured, bar, holds } of [await measure()].flat()) {
    console.log(`| ${work} | ${measured} | ${bar} | ${holds ? "yes" : "NO"} |`);
    missed += Number(!holds);
  }
}
// The browser is shared by all worlds, and would keep the process alive.
process.exit(missed === 0 ? 0 : 1);

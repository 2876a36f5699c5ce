import { expect, test } from "vitest";
import { OrdealError } from "../../module/engine";
import { poolFormula, poolNotation, poolResult, poolWordIn, readPoolCommand } from "../../module/formats/pool-command";

function refusal(message: string): string {
  try {
    return poolFormula(readPoolCommand(message));
  } catch (error) {
    if (error instanceof OrdealError) return error.code;
    throw error;
  }
}

test.for([
  [".ww", "10d10x>=10cs>=8", 0, ""],
  [".ww 10a8+2", "10d10x>=8cs>=8", 2, ""],
  [".ww 7a9+2 挥刀", "7d10x>=9cs>=8", 2, "挥刀"],
  [".ww7a9+2挥刀，两次！", "7d10x>=9cs>=8", 2, "挥刀，两次！"],
  ["。ww12a10k8m10", "12d10x>=10cs>=8", 0, ""],
  ["．ＷＷ　１０Ａ８＋２　ａｂ", "10d10x>=8cs>=8", 2, "ａｂ"],
  ["！w 5a0K6", "5d10cs>=6", 0, ""],
  ["/ww 4a6m6q2", "4d6x>=6cs<=2", 0, ""],
  [".ww 4k5m6", "4d6cs>=5", 0, ""],
  [".w100+10", "100d10x>=10cs>=8", 10, ""],
  ["ww 20a10+3", "20d10x>=10cs>=8", 3, ""],
  [".r 10a8", "10d10x>=8cs>=8", 0, ""],
  [".wwa9", "10d10x>=9cs>=8", 0, ""],
  [".ww 6 a9 + 3 - 1 a quick jab", "6d10x>=9cs>=8", 2, "a quick jab"],
  [".ww 6-1 (blind)", "6d10x>=10cs>=8", -1, "(blind)"],
  [".ww settle down", "10d10x>=10cs>=8", 0, "settle down"],
  [".ww 5 with sword+shield", "5d10x>=10cs>=8", 0, "with sword+shield"],
] as const)("%s", ([message, formula, extra, reason]) => {
  expect(poolWordIn(message)).toBeDefined();
  const command = readPoolCommand(message);
  expect([poolFormula(command), command.extra, command.reason, command.repeats]).toEqual([formula, extra, reason, 1]);
  expect(readPoolCommand(`.ww ${poolNotation(command)}`)).toEqual({ ...command, reason: "" });
});

test.for([".r 3#6a9", ".ww ３＃6a9"])("%s repeats", (message) => {
  expect(poolWordIn(message)).toBeDefined();
  expect(readPoolCommand(message)).toMatchObject({ repeats: 3, dice: 6, again: 9 });
});

test.for([
  "/w Ada hi",
  "/w 10a8",
  "/r 10a8",
  "/www",
  ".r 1d20",
  ".well",
  "ww",
  "ww 3 of them",
  "...w",
  "say .ww 3",
  "",
])("%j is left to Foundry", (message) => expect(poolWordIn(message)).toBeUndefined());

test.for([
  [".ww set k7", "poolSet"],
  [".ww 0", "poolDice"],
  [".ww 501", "poolDice"],
  [`.ww ${"9".repeat(200)}`, "poolDice"],
  [".ww 5a1", "poolAlwaysAgain"],
  [".ww 200a2", "poolEndless"],
  [".ww 5m1", "poolSides"],
  [".ww 5m101", "poolSides"],
  [".ww 5m6", "poolTarget"],
  [".ww 5k0", "poolTarget"],
  [".ww 5k7q3", "poolTwoTargets"],
  [".ww 5a8a9", "poolOptionTwice"],
  [".ww 5+1000", "poolExtra"],
  [".ww 11#5", "poolRepeats"],
  [`.ww 5 ${"x".repeat(300)}`, "poolTooLong"],
  ...["10a", "10d10", "2.5", "5*2", "5+", "5+3a8", "(5+3)a8", "-3", "5a-1", "5+x", "力量+白刃"].map((text) => [
    `.ww ${text}`,
    "poolUnreadable",
  ]),
])("%s is refused", ([message, code]) => expect(refusal(message)).toBe(code));

test("extra successes count only once a die has succeeded", () => {
  const results = (message: string) => [0, 1, 3].map((rolled) => poolResult(readPoolCommand(message), rolled));
  expect(results(".ww 5+2")).toEqual([0, 3, 5]);
  expect(results(".ww 5-2")).toEqual([0, 0, 1]);
});

import { expect, it } from "vitest";
import { createContext, nextRestSave, View } from "../../module/engine";
import { rulesets } from "../../module/rules";
import { play } from "../rulesets/play";

/** Rolls every save of a rest with the same result, and gives the conditions in the order that they were rolled for. */
function rollAll(who, result) {
  const next = () => nextRestSave(View.of(who.state, createContext(rulesets[who.state.ruleset])));
  const order = [];
  for (let prompt = next(); prompt; prompt = next()) {
    order.push(prompt.condition ?? prompt.kind);
    who.do({ type: "resolve", prompt, result });
  }
  return order;
}

const sufferer = () => play("points", { sta: 4, per: 4 }).add("dazzle", 3).add("tinnitus", 6);

it("takes the worst condition first, and stops when the creature is clear", () => {
  const who = sufferer().do({ type: "rest", length: "long" });
  expect(rollAll(who, 2)).toEqual(["tinnitus", "tinnitus", "dazzle", "tinnitus", "dazzle"]);
  expect([who.state.entries, who.state.prompts]).toEqual([[], []]);
});

it("stops when the rest's attempts are spent", () => {
  expect(rollAll(sufferer().do({ type: "rest", length: "short" }), 1)).toEqual(["tinnitus"]);
  expect(rollAll(sufferer().do({ type: "rest", length: "long" }), 0)).toHaveLength(32);
});

it("takes each check of another ruleset's rest once, and leaves a turn's", () => {
  const who = play("ladders").add("physical-wound").add("mental-trauma", 5).do({ type: "rest", length: "long" });
  who.add("spiritual-trauma", 1).do("turnStart");
  expect(rollAll(who, -1)).toEqual(["mental-trauma", "physical-wound"]);
  expect(who.state.prompts.map(({ condition }) => condition)).toEqual(["spiritual-trauma"]);
});

/** Answering a prompt, taking a way out, and what ends at a moment. */
import { describe, expect, it } from "vitest";
import { refusal } from "../actions/cast";
import { play } from "../rulesets/play";
import { act, creature, damage, SHORT_REST } from "../rulesets/points/creature";
import { bearerOf, eventsOf, FORTITUDE, rollsOwed } from "./bearer";

const expose = (condition) => ({ type: "expose", condition });
const waiting = (who) => who.state.prompts.map(({ condition }) => condition);
const TICK = { on: "turnEnd", check: FORTITUDE, kind: "lethal" };

describe("a prompt", () => {
  it("can be dismissed, once", () => {
    const bearer = creature().do(expose("pain"), expose("stun"));
    const dismiss = { type: "dismiss", prompt: bearer.state.prompts[0] };
    expect([waiting(bearer.do(dismiss)), bearer.last.events]).toEqual([["stun"], []]);
    expect(bearer.do(dismiss).notes()).toEqual(["lapsed"]);
  });

  it("lapses with its entry, although the condition stays", () => {
    const bearer = bearerOf({ id: "rot", counting: "separate", ticks: [TICK] })
      .add("rot")
      .add("rot")
      .do("turnEnd");
    const [first, second] = bearer.state.entries;
    expect(bearer.do({ type: "remove", condition: "rot", entry: first.id }).state.prompts).toMatchObject([
      { entry: second.id },
    ]);
  });

  it("lapses at the moment that it names", () => {
    const prompts = [{ id: "a", kind: "save", expires: "roundEnd" }];
    expect(["turnEnd", "roundEnd"].map((moment) => rollsOwed(creature({}, {}, { prompts }).do(moment)))).toEqual([
      1, 0,
    ]);
  });

  it("that is owed three times is owed twice after an answer", () => {
    const bearer = bearerOf({ id: "rot", ticks: [TICK] })
      .add("rot")
      .do("turnEnd");
    bearer.state = { ...bearer.state, prompts: [{ ...bearer.state.prompts[0], times: 3 }] };
    expect([1, 2, 3].map(() => rollsOwed(bearer.answer(0)))).toEqual([2, 1, 0]);
    expect(eventsOf(bearer, "damage")).toEqual([
      { type: "damage", amount: 1, taken: 1, kind: "lethal", condition: "rot" },
    ]);
  });

  it("uses up only the attempts of its own group", () => {
    const bearer = creature().do(expose("fear")).add("pain", 2).add("stun", 2).do(SHORT_REST);
    expect(waiting(bearer.answer(1, "pain"))).toEqual(["fear"]);
  });

  it("does nothing if its clause has been edited away", () => {
    const bearer = bearerOf({ id: "rot", ticks: [TICK], recovery: [{ on: ["turnEnd"], check: FORTITUDE }] });
    bearer.add("rot").do("turnEnd");
    bearer.options = bearerOf({ id: "rot" }).options;
    expect([bearer.answer(0).answer(3).has("rot"), bearer.stat("health"), waiting(bearer)]).toEqual([true, 9, []]);
  });

  it("for a helper needs a result, since the dice are not the bearer's", () => {
    const bearer = bearerOf({ id: "rot", recovery: [{ on: ["action"], helper: true, check: FORTITUDE }] }).add("rot");
    expect(refusal(() => bearer.do(act("rot", "recover")).answer({ faces: [8] })).code).toBe("helperResult");
  });

  it("for plain dice needs faces that those dice can show", () => {
    const burning = () => play("markers").add("burning", 2).do("turnStart");
    expect(
      [{}, { faces: [1] }, { faces: [1, 7] }].map((outcome) => refusal(() => burning().answer(outcome)).code),
    ).toEqual(["noOutcome", "faceCount", "badFace"]);
  });
});

describe("a way out", () => {
  it.for(["prone", "nauseated"])("is refused by a name that %s does not have", (condition) => {
    expect(refusal(() => creature().add(condition).do(act(condition, "pray"))).message).toBe(
      `The condition "${condition}" has no action "pray".`,
    );
  });
});

describe("at one moment", () => {
  const fading = (more) => ({ on: ["turnEnd"], removes: "one", ...more });

  it("conditions fade together, whatever their order", () => {
    const bearer = bearerOf(
      { id: "rot", recovery: [fading()] },
      { id: "mould", recovery: [fading({ all: ["has:rot"] })] },
    );
    expect(bearer.add("rot").add("mould").do("turnEnd").state.entries).toEqual([]);
  });

  it("a second fading of one condition reads what the first has left", () => {
    const tiers = [{ id: "severe", at: 3 }];
    const faded = (value) => {
      return bearerOf({ id: "rot", tiers, recovery: [fading(), fading({ from: "severe" })] })
        .add("rot", value)
        .do("turnEnd");
    };
    expect([3, 4].map((value) => faded(value).value("rot"))).toEqual([2, 2]);
  });

  it("nothing fades for a creature that the harm has killed", () => {
    const bearer = bearerOf({
      id: "rot",
      ticks: [{ on: "turnEnd", kind: "aggravated", value: 9 }],
      recovery: [fading()],
    });
    expect(bearer.add("rot").do("turnEnd").has("rot")).toBe(true);
  });

  it("a tick on damage does not set itself off", () => {
    const bearer = bearerOf({ id: "rot", ticks: [{ on: "damaged", kind: "lethal" }] });
    expect(bearer.add("rot").do(damage(2)).stat("lethal")).toBe(3);
  });
});

describe("what lasts until a moment", () => {
  const lasts = (duration, command) => creature().add("pain", 1, { duration }).do(command).has("pain");
  const witness = (moment, of) => ({ type: "witness", moment, of });

  it("of another creature's ends only then, or with the fight", () => {
    const commands = ["turnEnd", witness("turnEnd", "page"), witness("turnEnd", "king"), "combatEnd"];
    expect(commands.map((command) => lasts({ until: "turnEnd", of: "king" }, command))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it("of being attacked ends with anyone's attack, if it names nobody", () => {
    expect(lasts({ until: "attacked" }, { type: "attacked", by: "page" })).toBe(false);
  });

  it("loses a round as its user's turn starts, and not as that ends", () => {
    const commands = [witness("turnEnd", "king"), witness("turnStart", "king")];
    expect(commands.map((command) => lasts({ rounds: 1, turnsOf: "king" }, command))).toEqual([true, false]);
  });
});

/** Removing points, and what is said when some of them must stay. */
import { describe, expect, it } from "vitest";
import { refusal } from "../actions/cast";
import { creature, damage, time } from "../rulesets/points/creature";
import { bearerOf, entriesOf, notesOf, STACKING, valuesOf } from "./bearer";

const remove = (condition, more = {}) => ({ type: "remove", condition, ...more });

describe("removing", () => {
  const sufferer = () => {
    return creature().add("pain", 2, { source: "Nail" }).add("pain", 4, { source: "Hook" }).add("pain", 5, STACKING);
  };

  it.for([
    [{}, []],
    [{ amount: 2 }, [2, 3]],
    [{ source: "Hook" }, [2, 5]],
    [{ source: "Hook", amount: 1 }, [2, 3, 5]],
    [{ stacking: true }, [2, 4]],
    [{ stacking: false }, [5]],
    [{ stacking: true, source: "Hook" }, [2, 4, 5]],
  ])("with %j leaves %j", ([pick, left]) => {
    const bearer = sufferer().do(remove("pain", pick));
    expect([valuesOf(bearer, "pain"), bearer.notes()]).toEqual([left, []]);
  });

  it("takes the oldest points of a total first", () => {
    const bearer = bearerOf({ id: "rot" }).add("rot", 2, { source: "Tomb" }).add("rot", 3, { source: "Bog" });
    expect(entriesOf(bearer.do(remove("rot", { amount: 3 })), "rot")).toMatchObject([{ source: "Bog", value: 2 }]);
  });

  it("takes off the entries of deleted homebrew, but only whole", () => {
    const orphan = () => creature({}, {}, { entries: [{ id: "a", condition: "gone", value: 3 }] });
    expect(orphan().do(remove("gone")).state.entries).toEqual([]);
    expect(refusal(() => orphan().do(remove("gone", { amount: 1 }))).code).toBe("unknownCondition");
  });

  it("refuses a condition or a source that is unknown", () => {
    expect(refusal(() => creature().do(remove("gout"))).code).toBe("unknownCondition");
    expect(refusal(() => sufferer().do({ type: "endSource", source: "Axe" })).message).toBe(
      'No condition comes from the source "Axe".',
    );
  });
});

describe("a condition that stays", () => {
  it("names the condition that its points are bound to", () => {
    const bearer = creature().add("prone").add("pain", 2, { boundTo: "prone" }).add("pain", 5).do(remove("pain"));
    expect(valuesOf(bearer, "pain")).toEqual([2]);
    expect(notesOf(bearer)).toMatchObject([{ key: "heldOn", condition: "pain", data: { parent: "prone" } }]);
    expect(bearer.do(remove("pain", { amount: 1 })).notes()).toEqual(["heldOn"]);
  });

  it("names the condition that implies it, if all of it was to go", () => {
    const frozen = () => creature().add("freeze", 8).add("frozen", 1, { source: "Spell" });
    expect(notesOf(frozen().do(remove("frozen")))).toMatchObject([{ key: "heldOn", data: { parent: "freeze" } }]);
    expect(
      frozen()
        .do(remove("frozen", { source: "Spell", against: undefined }))
        .notes(),
    ).toEqual([]);
    expect(
      frozen()
        .do(remove("frozen", { amount: 1 }))
        .notes(),
    ).toEqual([]);
  });

  it("gives the reason that it follows from", () => {
    const bearer = creature().do(damage(9), remove("unconscious"));
    expect(notesOf(bearer)).toMatchObject([{ key: "derived", condition: "unconscious", warning: true }]);
  });

  it("is not set lower than its parent holds it, and needs no entry to be set to that", () => {
    const bearer = bearerOf({ id: "rot", implies: [{ condition: "pain", value: 3 }] }).add("rot");
    const setTo = (value) => bearer.do({ type: "set", condition: "pain", value });
    expect([setTo(2).notes(), setTo(3).notes(), valuesOf(bearer, "pain")]).toEqual([["heldOn"], [], []]);
  });
});

describe("death", () => {
  const BRIEFLY = { duration: { seconds: 6 } };
  const fatal = (more) => ({
    id: "rot",
    tiers: [{ id: "fatal", at: 4 }],
    implies: [{ condition: "dead", from: "fatal" }],
    ...more,
  });

  it("does not end with a moment, or with the condition that it was bound to", () => {
    expect(
      creature()
        .add("dead", 1, { duration: { until: "combatEnd" } })
        .do("combatEnd")
        .has("dead"),
    ).toBe(true);
    const bound = creature().add("prone").add("dead", 1, { boundTo: "prone" });
    expect(bound.do(remove("prone")).has("dead")).toBe(true);
  });

  it("keeps all the points that add up to its cause", () => {
    const bearer = bearerOf(fatal()).add("rot", 1, BRIEFLY).add("rot", 3).do(time(6));
    expect([bearer.value("rot"), bearer.has("dead")]).toEqual([4, true]);
  });

  it("lets a lower dose, and any other condition, run out", () => {
    const bearer = bearerOf(fatal({ counting: "doses" }))
      .add("rot", 1, BRIEFLY)
      .add("pain", 2, BRIEFLY);
    bearer.add("rot", 4, BRIEFLY).do(time(6));
    expect([valuesOf(bearer, "rot"), bearer.has("pain")]).toEqual([[4], false]);
  });

  it("stops all fading, healing and ways out", () => {
    const body = creature().do(damage(2)).add("freeze", 3).add("pain", 3, { fades: 1 }).add("burn", 1).add("dead");
    const { entries, counters } = body.state;
    expect(body.do("roundEnd", time(7 * 86_400)).state).toMatchObject({ entries, counters });
    expect(body.brief()).toMatchObject({ actions: [], upcoming: [] });
  });
});

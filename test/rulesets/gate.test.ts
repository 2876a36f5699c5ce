import { describe, expect, it } from "vitest";
import { perform, rulesets } from "../../module/rules";
import { play } from "./play";

const actionsOf = (who) => who.brief().actions.map(({ action }) => action);
const proceduresOf = (who) => who.brief().procedures.map(({ id }) => id);
const urgingsOf = (who) => who.brief().reminders.flatMap(({ on, text }) => (on === "turn" ? [text] : []));
const act = (condition, action, more = {}) => ({ type: "act", condition, action, ...more });
const points = (extra = {}, options = {}) => play("points", {}, options, extra);

/** Runs a command that must change nothing, and returns the reasons that it gave. */
function refusalOf(who, command) {
  const before = who.state;
  who.do(command);
  expect(who.state).toEqual(before);
  return who.notes();
}

describe("immunity", () => {
  it("to transformation stops the petrifying that crystallization implies, and the permanent kind", () => {
    const who = points({ immunities: ["transformation"] });
    expect(who.add("crystallization", 4).has("petrified")).toBe(false);
    expect(who.add("crystallization", 8).has("petrified")).toBe(false);
    who.state = { ...who.state, immunities: [] };
    expect(who.do({ type: "remove", condition: "crystallization" }).has("petrified")).toBe(false);
  });

  it("to transformation stops a seal from petrifying", () => {
    const who = points({ immunities: ["transformation"] }).add("sealed", 1, { data: { prison: "petrified" } });
    expect(who.has("petrified")).toBe(false);
  });

  it("to transformation lets a creature transform itself, and nobody else transform it", () => {
    const who = points({ immunities: ["transformation"] });
    const categories = ["transformation"];
    expect(refusalOf(who, { type: "expose", condition: "transformed" })).toEqual(["immune"]);
    expect(who.add("transformed", 1, { categories, data: { own: true } }).has("transformed")).toBe(true);
  });

  it("that a condition grants stops an implied condition for as long as it lasts", () => {
    const definitions = [{ id: "unbound", counting: "state", grants: [{ immunities: ["held"] }] }];
    const who = points({}, { definitions }).add("entangle", 4).add("unbound");
    expect(who.has("held")).toBe(false);
    expect(who.do({ type: "remove", condition: "unbound" }).has("held")).toBe(true);
  });

  it("that comes with unconsciousness leaves an earlier terror in place", () => {
    expect(points().add("fear", 4).add("unconscious").has("terrified")).toBe(true);
  });

  it.each([
    ["the mindless", () => [{ features: ["mindless"] }]],
    ["the unconscious", () => [{}, "unconscious"]],
  ])("to mind-affecting effects keeps morale from %s", (_, setUp) => {
    const [extra, condition] = setUp();
    const modifiers = [
      { on: "roll", key: "all", value: 2, type: "morale" },
      { on: "trait", key: "sta", value: 1, type: "morale" },
      { on: "stat", key: "armor", value: 3, type: "morale" },
      { on: "roll", key: "all", value: 1, type: "luck" },
    ];
    const numbersOf = (who) => [who.check("fortitude").total, who.trait("sta"), who.stat("armor")];
    expect(numbersOf(points({}, { modifiers }))).toEqual([6, 3, 3]);
    const who = points(extra, { modifiers });
    if (condition) who.add(condition);
    expect(numbersOf(who)).toEqual([3, 2, 0]);
  });
});

describe("a banished creature", () => {
  function banished() {
    const who = points().add("bleed", 3).add("freeze", 3).add("asleep");
    who.add("pain", 2, { categories: ["magic"], tn: 1 });
    return who.add("banished", 1, { categories: ["magic"], tn: 1 });
  }

  it.each([
    act("bleed", "firstAid", { result: 2 }),
    act("asleep", "wake"),
    { type: "dispel", condition: "pain" },
    { type: "step", condition: "burn", by: 2 },
    { type: "set", condition: "burn", value: 2 },
    { type: "add", condition: "burn", amount: 2 },
    { type: "expose", condition: "nausea", amount: 2 },
    { type: "increase", condition: "bleed" },
    { type: "attacked" },
    { type: "track", track: "health", by: -2 },
  ])("is out of the reach of $type $condition", (command) => {
    expect(refusalOf(banished(), command)).toEqual(["outOfReach"]);
  });

  it("is offered nobody's help", () => {
    expect(actionsOf(banished())).toEqual([]);
    expect(actionsOf(points().add("burn", 2).add("banished"))).toEqual([]);
    const who = points()
      .add("pain", 2, { categories: ["magic"] })
      .add("banished");
    expect(proceduresOf(who)).not.toContain("dispel");
  });

  it("loses the help that was on its way", () => {
    const who = points().add("bleed", 3).do(act("bleed", "firstAid"));
    expect(who.state.prompts).toHaveLength(1);
    expect(who.add("banished").state.prompts).toEqual([]);
  });

  it("can have its banishment dispelled, or the seal that holds it there", () => {
    const who = banished().do({ type: "dispel" }).answer(1);
    expect([who.has("banished"), who.value("pain")]).toEqual([false, 2]);
    const sealed = points().add("sealed", 1, { categories: ["magic"], tn: 1, data: { prison: "banished" } });
    expect(sealed.do({ type: "dispel" }).answer(1).has("banished")).toBe(false);
  });

  it.each(["cure", "remove"])("is out of the reach of an action's %s step, unless that ends the banishment", (type) => {
    const left = (condition) => {
      const step = type === "cure" ? { type, conditions: [condition] } : { type, condition };
      const { targets } = perform({ does: [step] }, { state: points().state }, [{ state: banished().state }]);
      return targets[0].state.entries.some((entry) => entry.condition === condition);
    };
    expect([left("bleed"), left("banished")]).toEqual([true, false]);
  });

  it("is still the GM's to edit", () => {
    expect(banished().do({ type: "remove", condition: "bleed" }).has("bleed")).toBe(false);
  });
});

describe("an imprisoned flyer", () => {
  it("stays up when it stalls, and falls when it is set free", () => {
    const who = points({ features: ["flying"] })
      .add("imprisoned")
      .add("stall", 4);
    expect(who.has("airborne")).toBe(false);
    expect(who.do({ type: "remove", condition: "imprisoned" }).has("airborne")).toBe(true);
  });
});

describe("what damage sets off", () => {
  const definitions = [{ id: "dozing", counting: "state", recovery: [{ on: ["damaged"] }] }];

  it.each(Object.values(rulesets))(
    "follows from lowering the health bar in $id, and not from raising it",
    (ruleset) => {
      const track = ruleset.tracks.find(({ bar }) => bar === "health").id;
      const who = play(ruleset.id, {}, { definitions }).add("dozing");
      expect(who.do({ type: "track", track, by: -2 }).has("dozing")).toBe(false);
      expect(who.add("dozing").do({ type: "track", track, by: 1 }).has("dozing")).toBe(true);
    },
  );

  it("wakes a sleeper whose Health is lowered, but not one who spends Willpower", () => {
    const who = points().add("asleep");
    expect(who.do({ type: "track", track: "willpower", by: -1 }).has("asleep")).toBe(true);
    expect(who.do({ type: "track", track: "health", value: 5 }).has("asleep")).toBe(false);
  });

  it("wakes a sleeper whose fatigue overflows into its Attributes", () => {
    const who = points().add("asleep").add("fatigue", 8, { stacking: true });
    expect(who.has("asleep")).toBe(true);
    expect(who.add("fatigue", 1, { stacking: true }).has("asleep")).toBe(false);
  });

  it("follows from a wound that bleeding deals", () => {
    const who = play("wounds", {}, { definitions }).add("bleeding").add("dozing");
    expect(who.do("roundEnd").answer(-1).has("dozing")).toBe(false);
  });

  it("comes once for a blow that wounds", () => {
    const ticks = [{ on: "damaged", effect: "add", condition: "tally" }];
    const counters = [
      { id: "tally", counting: "sum" },
      { id: "brittle", counting: "state", ticks },
    ];
    const who = play("wounds", {}, { definitions: counters }).add("brittle");
    expect(who.do({ type: "damage", amount: 1 }).value("tally")).toBe(1);
  });
});

describe("a creature that cannot act", () => {
  const ATTACK = {
    points: { traits: ["str", "brawl"], tags: ["attack"] },
    markers: { name: "attack" },
    wounds: { name: "melee" },
    ladders: { name: "strike" },
    severity: { traits: ["body", "strike"], tags: ["attack"] },
  };

  it.each([
    ...["unconscious", "asleep", "helpless", "dazed", "petrified", "banished", "held", "dead"].map((id) => [
      "points",
      id,
      1,
    ]),
    ...["out", "dead"].map((id) => ["markers", id, 1]),
    ...["unconscious", "helpless", "dying", "dead"].map((id) => ["wounds", id, 1]),
    ...["asleep", "entranced", "incapacitated", "surprised", "paralyzed", "dead"].map((id) => ["ladders", id, 1]),
    ["ladders", "mental-trauma", 4],
    ...["petrification", "dead"].map((id) => ["severity", id, 1]),
  ])("fails an attack in %s while %s, on one line that can be switched off", (ruleset, condition, amount) => {
    const who = play(ruleset);
    expect(who.check(ATTACK[ruleset]).autoFail).toBe(false);
    const { autoFail, modifiers } = who.add(condition, amount).check(ATTACK[ruleset]);
    const off = modifiers.filter(({ op }) => op === "fail").map(({ id }) => id);
    expect([autoFail, off.length]).toEqual([true, 1]);
    expect(who.check({ ...ATTACK[ruleset], off }).autoFail).toBe(false);
  });

  it("is told the cause, and not what the cause implies", () => {
    const { modifiers } = points().add("asleep").check(ATTACK.points);
    expect(modifiers.find(({ op }) => op === "fail").source).toBe("asleep");
  });

  it.each([
    ["points", "burn", "rollOnGround", "held"],
    ["points", "burn", "rollOnGround", "imprisoned"],
    ["points", "burn", "putOut", "frozen"],
    ["points", "burn", "putOut", "nauseated"],
    ["points", "prone", "standUp", "exhausted"],
    ["points", "prone", "standUp", "held"],
    ["points", "addiction", "indulge", "unconscious"],
    ["points", "infatuated", "resistOrder", "unconscious"],
    ["markers", "down", "getUp", "out"],
    ["markers", "burning", "putOut", "out"],
    ["wounds", "burning", "rollOnGround", "helpless"],
    ["wounds", "bleeding", "treatSelf", "helpless"],
    ["wounds", "grappling", "escape", "helpless"],
    ["wounds", "blinded", "runBlind", "hobbled"],
    ["ladders", "grappled", "physicalEscape", "paralyzed"],
    ["ladders", "grappled", "physicalEscape", "asleep"],
    ["severity", "entanglement", "cutFree", "petrification"],
    ["severity", "entanglement", "breakFree", "petrification"],
  ])("in %s is neither offered %s's %s nor allowed it while %s", (ruleset, condition, action, hindrance) => {
    const who = play(ruleset).add(condition);
    expect(actionsOf(who)).toContain(action);
    expect(actionsOf(who.add(hindrance))).not.toContain(action);
    expect(refusalOf(who, act(condition, action, { result: 20 }))).toEqual(["unable"]);
  });

  it.each([
    ["points", { type: "parry" }, "held"],
    ["points", { type: "parry" }, "exhausted"],
    ["points", { type: "holdBreath" }, "dazed"],
    ["points", { type: "closeEyes" }, "petrified"],
    ["points", { type: "endure", condition: "pain" }, "unconscious"],
    ["points", { type: "eat" }, "asleep"],
    ["points", { type: "beginJourney" }, "dead"],
    ["wounds", { type: "grapple", target: "troll" }, "unconscious"],
    ["wounds", { type: "exert" }, "unconscious"],
  ])("in %s is neither offered %o nor allowed it while %s", (ruleset, command, hindrance) => {
    const who =
      ruleset === "points" ? play(ruleset, { sta: 6, brawl: 1 }).add("pain").add("hunger-and-thirst") : play(ruleset);
    expect(proceduresOf(who)).toContain(command.type);
    expect(proceduresOf(who.add(hindrance))).not.toContain(command.type);
    expect(refusalOf(who, command)).toEqual(["unable"]);
  });

  it.each([
    ["points", "terrified", "unconscious"],
    ["points", "terrified", "held"],
    ["points", "enraged", "held"],
    ["points", "enraged", "nauseated"],
    ["points", "infatuated", "asleep"],
    ["points", "prone", "frozen"],
    ["wounds", "grappling", "unconscious"],
    ["wounds", "poisoned", "dead"],
    ["ladders", "controlled", "asleep"],
    ["ladders", "grappled", "paralyzed"],
    ["severity", "fear", "petrification"],
  ])("in %s gets no turn reminder of %s while %s", (ruleset, condition, hindrance) => {
    const who = play(ruleset).add(condition);
    expect(urgingsOf(who)).not.toEqual([]);
    expect(urgingsOf(who.add(hindrance))).toEqual([]);
  });

  it("can still be helped, and can still let go of its breath", () => {
    const who = points().do("holdBreath").add("burn").add("bleed").add("dazed");
    expect(actionsOf(who).toSorted()).toEqual(["breathe", "douse", "firstAid"]);
  });

  it("is not prompted to struggle, and loses the roll that it had been about to make", () => {
    const who = play("severity").add("entanglement").do("turnStart");
    expect(who.state.prompts).toHaveLength(1);
    expect(who.add("petrification").state.prompts).toEqual([]);
    expect(who.do("turnStart").state.prompts).toEqual([]);
  });

  it("cannot escape a hold from the fourth rung on, but can fight a mental one while paralyzed", () => {
    const who = play("ladders").add("grappled");
    expect(actionsOf(who.add("physical-trauma", 3))).toEqual(["physicalEscape"]);
    expect(actionsOf(who.add("physical-trauma", 4))).toEqual([]);
    const seer = play("ladders")
      .add("grappled", 1, { data: { domain: "mental" } })
      .add("paralyzed");
    expect([actionsOf(seer), seer.check("spell").autoFail]).toEqual([["mentalEscape"], false]);
  });

  it("keeps the way out of a homebrew condition that itself takes its actions", () => {
    const recovery = [{ on: ["action"], label: "burst", check: { traits: ["str"] } }];
    const definitions = [{ id: "cocooned", counting: "state", blocks: [{ action: "all" }], recovery }];
    const who = points({}, { definitions }).add("cocooned");
    expect([actionsOf(who), who.check(ATTACK.points).autoFail]).toEqual([["burst"], true]);
    expect(actionsOf(who.add("unconscious"))).toEqual([]);
  });
});

describe.each(Object.values(rulesets))("in $id", (ruleset) => {
  const conditions = ruleset.conditions.filter(({ requires }) => !requires);
  const hindrances = conditions.filter(({ blocks, final }) => blocks || final);

  it("a way out is accepted exactly when it is offered, under every condition that takes an action away", () => {
    for (const { id, recovery = [] } of conditions) {
      const buttons = recovery.filter(({ on }) => on.includes("action"));
      const names = buttons.map(({ label, routine }) => label ?? routine ?? "recover");
      if (names.length === 0) continue;
      const afflicted = play(ruleset.id).add(id).state;
      for (const hindrance of hindrances) {
        const who = play(ruleset.id, {}, {}, afflicted).add(hindrance.id);
        const offered = who.brief().actions.flatMap(({ condition, action }) => (condition === id ? [action] : []));
        const accepted = names.filter((name) => {
          const notes = play(ruleset.id, {}, {}, who.state).do(act(id, name)).notes();
          return !notes.some((key) => ["unable", "outOfReach", "lapsed"].includes(key));
        });
        expect(accepted, `${id} under ${hindrance.id}`).toEqual([...new Set(offered)]);
      }
    }
  });
});

describe("what a creature has lost", () => {
  it("makes a throw fail with both arms crippled, and no other Athletics roll", () => {
    const run = { traits: ["dex", "athletics"] };
    const thrown = { ...run, tags: ["attack", "ranged"] };
    const who = points().add("crippled-left-arm");
    expect(who.check(thrown).autoFail).toBe(false);
    who.add("crippled-right-arm");
    expect([who.check(thrown).autoFail, who.check(run).autoFail]).toEqual([true, false]);
  });

  it("makes the immobile fail a Chase, and leaves them no Flee", () => {
    const who = play("ladders", { quickness: 4 }).add("immobile");
    expect([who.check("chase").autoFail, who.stat("flee"), who.check("strike").autoFail]).toEqual([true, 0, false]);
  });

  it.each([
    ["blind", [0, 4, 4]],
    ["deaf", [4, 0, 4]],
    ["unaware", [0, 0, 0]],
    ["dead", [0, 0, 0]],
  ])("counts the passive senses of the %s as 0 at most", (condition, expected) => {
    const who = play("ladders", { wits: 4, influence: 4 }).add(condition);
    expect(["see", "hear", "sense-spirit"].map(who.stat)).toEqual(expected);
    expect(play("ladders", { wits: -2 }).add(condition).stat("see")).toBe(-2);
  });

  it("leaves the dead no Dodge", () => {
    expect(play("ladders", { quickness: 4 }).add("dead").stat("dodge")).toBe(0);
  });

  it("makes the silenced fail to listen", () => {
    expect(
      points()
        .add("silenced")
        .check({ traits: ["per"], tags: ["listening"] }).autoFail,
    ).toBe(true);
  });

  it("includes hearing, for one that never had it", () => {
    expect(points({ features: ["no-hearing"] }).brief().blocks).toEqual([{ action: "hearing", conditions: [] }]);
  });
});

describe("clauses", () => {
  it("count an inherent condition as severe, and mild points as mild", () => {
    const modifiers = [{ on: "roll", value: 2, any: ["has:prone=severe", "has:nausea=severe"] }];
    const who = points({}, { definitions: [{ id: "cornered", counting: "state", modifiers }] }).add("cornered");
    expect(who.add("nausea").check("fortitude").total).toBe(2);
    expect(who.add("prone").check("fortitude").total).toBe(4);
  });

  it("give a Healer's dice to the Save to break free, once, and not to cutting free", () => {
    const who = play("severity")
      .add("entanglement")
      .do(act("entanglement", "treat", { result: 2 }));
    const poolFor = (name) => who.check(who.brief().actions.find(({ action }) => action === name).check).total;
    expect([poolFor("breakFree"), poolFor("cutFree")]).toEqual([5, 3]);
    who.do(act("entanglement", "breakFree", { result: 0 }));
    expect([who.has("entanglement"), poolFor("breakFree")]).toEqual([true, 3]);
  });
});

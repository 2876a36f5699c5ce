import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mergeLanguage } from "../../tools/build/languages";
import {
  applyTo,
  briefView,
  checkFor,
  checkView,
  createContext,
  createState,
  eventsFor,
  inspectionFor,
  mayRead,
  OrdealError,
  proceduresOf,
  promptsFor,
  stateFor,
  statsFor,
  View,
  viewFor,
} from "../../module/engine";
import { rulesets } from "../../module/rulesets";

const PLAYER = { id: "player", isGM: false, permission: "observer" } as const;
const STRANGER = { ...PLAYER, permission: "none" } as const;
const GM = { id: "gm", isGM: true, permission: "observer" } as const;

const english = mergeLanguage("lang/en").ORDEAL;

function viewOf(state, veiled = false) {
  return View.of(state, createContext(rulesets[state.ruleset], { settings: { markers: true }, veiled }));
}

/** Plays commands as the GM, and gives the last result. */
function play(ruleset, ...commands) {
  let result = applyTo(viewOf(createState(rulesets[ruleset], {})), { type: "batch", commands: [] });
  for (const command of commands) result = applyTo(result.view, command);
  return result;
}

const add = (condition, amount = 1, fields = {}) => ({ type: "add", condition, amount, ...fields });
const hide = (condition, secret = true) => ({ type: "edit", condition, secret });
const asPlayer = ({ state }, command) => applyTo(viewOf(state, true), command);

describe("a creature's name", () => {
  it.each([
    [GM, false, false, true],
    [{ ...PLAYER, permission: "limited" }, false, false, true],
    [STRANGER, true, true, true],
    [STRANGER, true, false, false],
    [STRANGER, false, true, false],
  ])("for %j, on the token %s and seen %s, is readable: %s", (reader, isOnToken, wasSeen, expected) => {
    expect(mayRead(reader, { about: "name", isOnToken, wasSeen })).toBe(expected);
  });
});

describe("a private roll", () => {
  it("is read by those it is addressed to, and by GMs", () => {
    const roll = { about: "roll", privateTo: ["player"] } as const;
    const readers = [PLAYER, { ...PLAYER, id: "other" }, GM];
    expect(readers.map((reader) => mayRead(reader, roll))).toEqual([true, false, true]);
  });
});

describe("hiding a condition", () => {
  it("takes it off earlier events, until it is shown again", () => {
    const { events } = play("points", add("nausea", 7));
    const named = ({ view }) => eventsFor(PLAYER, events, view).some((event) => event.condition === "nausea");
    expect(named(play("points", add("nausea", 7), hide("nausea")))).toBe(false);
    expect(named(play("points", add("nausea", 7), hide("nausea"), hide("nausea", false)))).toBe(true);
  });

  it("takes a waiting roll from the player, who cannot answer or drop it", () => {
    const [{ action }] = briefView(play("points", add("bleed", 3)).view).actions;
    const hidden = play("points", add("bleed", 3), { type: "act", condition: "bleed", action }, hide("bleed"));
    const [prompt] = hidden.state.prompts;
    expect(viewFor(PLAYER, hidden.view).state.prompts).toEqual([]);
    expect(asPlayer(hidden, { type: "resolve", prompt: prompt.id, result: 2 }).state).toEqual(hidden.state);
    expect(asPlayer(hidden, { type: "dismiss", prompt: prompt.id }).state).toEqual(hidden.state);
    expect(applyTo(hidden.view, { type: "resolve", prompt: prompt.id, result: 2 }).view.value("bleed")).toBe(1);
  });
});

describe("a secret", () => {
  it("still counts in a player's check, on a line that has no name and cannot be switched off", () => {
    const { state } = play("points", add("nausea", 2, { secret: true }));
    const view = viewOf(state, true);
    const check = checkFor(
      PLAYER,
      checkView(view, { traits: ["str", "dex"], tags: ["attack"], off: ["condition:nausea"] }),
      view,
    );
    expect(check.total).toBe(2);
    expect(JSON.stringify(check)).not.toContain("nausea");
  });

  it("fills no wound slot that a player reads or sets", () => {
    const wounded = play("wounds", add("wounded", 2, { secret: true }));
    const unhurt = play("wounds").view.stats;
    expect(statsFor(PLAYER, wounded.view)).toEqual(unhurt);
    expect(statsFor(GM, wounded.view).moderateFree).toBe(unhurt.moderateFree - 1);
    expect(eventsFor(PLAYER, wounded.events, wounded.view)).toEqual([]);
    expect(asPlayer(wounded, { type: "track", track: "health", value: unhurt.health }).state).toEqual(wounded.state);
    expect(asPlayer(wounded, { type: "heal", amount: 2 }).state).toEqual(wounded.state);
  });

  it.each(["physical", "mental", "spiritual"])("takes no %s rung that a player reads or sets", (domain) => {
    const hurt = play("ladders", add(`${domain}-trauma`, 2, { secret: true }));
    expect([PLAYER, GM].map((reader) => statsFor(reader, hurt.view)[`${domain}Rungs`])).toEqual([7, 5]);
    expect(eventsFor(PLAYER, hurt.events, hurt.view)).toEqual([]);
    expect(asPlayer(hurt, { type: "track", track: domain, value: 7 }).state).toEqual(hurt.state);
  });

  it("is not given away by the note of a rest that it spoils", () => {
    const { events, view } = play("wounds", add("exhausted", 1, { secret: true }), { type: "rest", length: "long" });
    const notes = (reader) => eventsFor(reader, events, view).map(({ key }) => key);
    expect(notes(GM)).toContain("restedExhausted");
    expect(notes(PLAYER)).not.toContain("restedExhausted");
  });
});

it("keeps Markers' advice to the referee from players", () => {
  const { events, view } = play("markers", { type: "time", seconds: 2 * 86_400 });
  const notes = (reader) => eventsFor(reader, events, view).map(({ key }) => key);
  expect(notes(GM)).toContain("dayWithoutRest");
  expect(notes(PLAYER)).not.toContain("dayWithoutRest");
});

describe.each(Object.values(rulesets))("whatever happens in $id", (ruleset) => {
  const amount = fc.integer({ min: 1, max: 9 });
  const type = (...types) => fc.constantFrom(...types);
  const commandsOn = (condition) =>
    fc.oneof(
      {
        weight: 5,
        arbitrary: fc.record({ type: type("add", "add", "expose"), condition, amount, secret: fc.boolean() }),
      },
      { weight: 3, arbitrary: fc.record({ type: type("edit"), condition, secret: fc.constant(true) }) },
      { weight: 3, arbitrary: fc.record({ type: type("turnStart", "turnEnd", "roundEnd", "attacked") }) },
      fc.record({ type: type("remove", "increase"), condition, amount }),
      fc.record({ type: type("damage", "heal"), amount }),
      fc.record({ type: type("rest"), length: type("short", "long") }),
      fc.record({ type: type("time"), seconds: fc.constantFrom(6, 3600, 200_000) }),
    );
  // A run keeps to a few conditions, so that its commands meet.
  const runs = fc
    .uniqueArray(fc.constantFrom(...ruleset.conditions.map(({ id }) => id)), { minLength: 1, maxLength: 3 })
    .chain((few) => fc.array(commandsOn(fc.constantFrom(...few)), { minLength: 3, maxLength: 10 }));

  /** The conditions that the creature has, and would not have without its secret entries. */
  function secretsOf(view) {
    const open = viewOf({ ...view.state, entries: view.state.entries.filter(({ secret }) => !secret) });
    return [...view.conditions.keys()].filter((id) => !open.has(id));
  }

  function always(expectation) {
    let secretsMet = 0;
    const property = fc.property(runs, (commands) => {
      const log = { events: [], prompts: [], checks: [] };
      let view = viewOf(createState(ruleset, {}));
      for (const command of commands) {
        const result = applyTo(view, command);
        view = result.view;
        log.events.push(...result.events);
        log.prompts.push(...result.prompts);
        log.checks.push(...ruleset.checks.slice(0, 4).map(({ id }) => checkView(view, { name: id })));
        for (const secret of secretsOf(view)) {
          secretsMet += 1;
          expectation({ view, log, secret });
        }
      }
    });
    fc.assert(property, { seed: 20261226, numRuns: 40 });
    expect(secretsMet).toBeGreaterThan(30);
  }

  /** The fields in which the engine names a condition. */
  const naming = (id) => new RegExp(`"(condition|parent|cause|boundTo|source)":"${id}"|[a-z]:${id}["\\:]`);

  it("nothing that a player is shown, now or from earlier, names a secret", () => {
    always(({ view, log, secret }) => {
      const events = eventsFor(PLAYER, log.events, view);
      const inspection = inspectionFor(PLAYER, view);
      const shown = {
        events,
        inspection,
        prompts: promptsFor(PLAYER, log.prompts, view),
        checks: log.checks.map((check) => checkFor(PLAYER, check, view)),
        state: stateFor(PLAYER, view),
        briefing: briefView(viewFor(PLAYER, view)).actions,
      };
      expect(JSON.stringify(shown)).not.toMatch(naming(secret));
      expect(Object.keys(inspection.conditions)).not.toContain(secret);

      // A note may name a condition in its own words.
      const notes = events.flatMap(({ key }) => english[ruleset.id].note?.[key] ?? []).join(" ");
      expect(notes).not.toMatch(new RegExp(`\\b${english[ruleset.id].condition[secret].name}\\b`, "i"));
    });
  });

  it("none of the ruleset's own commands, sent by a player, changes a secret entry", () => {
    const secretEntries = ({ entries }) => entries.filter((entry) => entry.secret);
    for (const { id: condition } of ruleset.conditions) {
      const bearer = play(ruleset.id, add(condition, 2, { secret: true }));
      for (const [type, { fields = [] }] of proceduresOf(ruleset)) {
        const named = fields.some(({ id }) => id === "condition") ? { condition } : {};
        let after = bearer;
        try {
          after = asPlayer(bearer, { type, ...named });
        } catch (error) {
          // A command that needs other fields is refused, and so changes nothing.
          if (!(error instanceof OrdealError)) throw error;
        }
        expect.soft(secretEntries(after.state), `${type} on ${condition}`).toEqual(secretEntries(bearer.state));
      }
    }
  });

  it("a player's command on a secret changes no secret entry, and is answered as if there were none", () => {
    always(({ view, secret }) => {
      const secretEntries = ({ entries }) => entries.filter((entry) => entry.secret);
      const probes = [
        { type: "increase", condition: secret, amount: 2 },
        { type: "remove", condition: secret },
        hide(secret, false),
        ...view.state.prompts
          .filter(({ condition }) => condition === secret)
          .map(({ id }) => ({ type: "resolve", prompt: id, result: 3 })),
      ];
      for (const probe of probes) {
        const result = asPlayer(view, probe);
        expect(secretEntries(result.state)).toEqual(secretEntries(view.state));
        expect(eventsFor(PLAYER, result.events, result.view).filter((event) => event.type !== "note")).toEqual([]);
      }
    });
  });
});

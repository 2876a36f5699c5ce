import { expect, it } from "vitest";
import samples from "../../../packs/samples/points";
import { play } from "../play";
import { creature } from "./creature";

it("has items whose conditions all take hold", () => {
  for (const command of samples.items.flatMap(({ inflicts = [] }) => inflicts)) {
    const target = command.type === "increase" ? creature().add(command.condition) : creature();
    expect(target.do(command).last.events).toContainEqual(
      expect.objectContaining({ type: "condition", condition: command.condition }),
    );
  }
});

it("shows a mild tier and a severe one on the first player's character", () => {
  const { traits, commands } = samples.actors.find(({ demo }) => demo?.owner === "player1");
  const who = play("points", traits).do(...commands);
  expect([who.tier("nausea"), who.tier("tinnitus")]).toEqual(["mild", "severe"]);
});

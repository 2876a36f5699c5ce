/** The window that places an area, and picks its targets from those within it. */
import { AREA_SIDES } from "../../engine";
import type { AreaAnswer, AreaQuestion } from "../../flows/areas/targets";
import { lengthText } from "../../text/length";
import { t } from "../../text/terms";
import type { Controls, Values } from "../forms/controls";
import { ask } from "../forms/form";
import { placedName, tokenName } from "./names";

export async function askArea(question: AreaQuestion): Promise<AreaAnswer | undefined> {
  const [likeliest] = question.centres;
  if (!likeliest) return undefined;
  const units = likeliest.parent?.grid.units ?? "";
  const centres = question.centres.map((token) => ({ id: token.id ?? "", label: tokenName(token) }));
  const centreIn = (values: Values): TokenDocument =>
    question.centres.find(({ id }) => id === values.centre) ?? likeliest;

  function controls(values: Values): Controls {
    const candidates = question.candidatesAround(
      centreIn(values),
      AREA_SIDES.find((side) => side === values.affects),
    );
    return [
      centres.length > 1 && {
        id: "centre",
        type: "choice",
        label: t("ORDEAL.Area.centre"),
        choices: centres,
        initial: likeliest?.id,
        required: true,
      },
      {
        id: "affects",
        type: "choice",
        label: t("ORDEAL.Area.tick"),
        choices: AREA_SIDES.map((id) => ({ id, label: t(`ORDEAL.Area.side.${id}`) })),
        initial: question.affects,
        required: true,
      },
      {
        id: "targets",
        type: "many",
        label: t("ORDEAL.Area.within", { radius: lengthText(question.radius, units) }),
        choices: candidates.map(({ token, distance }) => ({ id: token.id ?? "", label: placedName(token, distance) })),
        initial: candidates.filter(({ isProposed }) => isProposed).map(({ token }) => token.id),
      },
    ];
  }

  let answer: AreaAnswer | undefined;
  function target(values: Values): void {
    const centre = centreIn(values);
    const ids = [values.targets].flat();
    answer = { centre, targets: question.candidatesAround(centre).filter(({ token }) => ids.includes(token.id)) };
  }
  await ask({ title: t("ORDEAL.Area.title", { name: question.name }), controls, buttons: { target } });
  return answer;
}

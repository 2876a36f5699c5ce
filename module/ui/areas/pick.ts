/** The window that places an area, and picks its targets from those within it. */
import { subjectName, subjectOf } from "../../cards/subject";
import type { AreaAnswer, AreaQuestion, Candidate } from "../../flows/areas/targets";
import { lengthText } from "../../text/length";
import { t } from "../../text/terms";
import type { Choice } from "../forms/choices";
import type { Controls, Values } from "../forms/controls";
import { ask } from "../forms/form";

function tokenChoice({ id, actor, name, hidden }: TokenDocument): Choice {
  const label = actor ? subjectName(subjectOf(actor)) : name;
  return { id: id ?? "", label: hidden ? t("ORDEAL.Area.hidden", { name: label }) : label };
}

function candidateChoice({ token, distance }: Candidate, units: string): Choice {
  const { id, label } = tokenChoice(token);
  return { id, label: t("ORDEAL.Area.at", { name: label, distance: lengthText(distance, units) }) };
}

export async function askArea(question: AreaQuestion): Promise<AreaAnswer | undefined> {
  const [likeliest] = question.centres;
  if (!likeliest) return undefined;
  const units = likeliest.parent?.grid.units ?? "";
  const centres = question.centres.map(tokenChoice);
  const centreIn = (values: Values): TokenDocument =>
    question.centres.find(({ id }) => id === values.centre) ?? likeliest;

  function controls(values: Values): Controls {
    const candidates = question.candidatesAround(centreIn(values));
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
        id: "targets",
        type: "many",
        label: t("ORDEAL.Area.within", { radius: lengthText(question.radius, units) }),
        choices: candidates.map((candidate) => candidateChoice(candidate, units)),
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

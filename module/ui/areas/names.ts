/** A token as a list of an area's creatures names it, for this user. */
import { subjectName, subjectOf } from "../../cards/subject";
import { lengthText } from "../../text/length";
import { t } from "../../text/terms";

export function tokenName({ actor, name: own, hidden }: TokenDocument): string {
  const name = actor ? subjectName(subjectOf(actor)) : own;
  return hidden ? t("ORDEAL.Area.hidden", { name }) : name;
}

export function placedName(token: TokenDocument, distance: number): string {
  const units = token.parent?.grid.units ?? "";
  return t("ORDEAL.Area.at", { name: tokenName(token), distance: lengthText(distance, units) });
}

/** A roll as a paper sheet writes it: "7 + 2" is seven dice and two extra successes. */
import { checkView, type CheckRequest, sum, type View } from "../../engine";
import { signedNumber, t } from "../../text/terms";
import { say } from "./shared";

export interface RollFigure {
  total: string;
  /** The extra successes and the lost ones, such as "+2". It is blank if there are none. */
  successes: string;
  /** The same in words, for a pool of dice. */
  hint: string;
}

export function rollFigure(view: View, request: CheckRequest): RollFigure {
  const { total, modifiers, autoFail } = checkView(view, request);
  if (autoFail) return { total: t("ORDEAL.Text.op.fail"), successes: "", hint: "" };

  const dice = view.ruleset.checks.find(({ id }) => id === request.name)?.dice ?? view.ruleset.dice;
  const isPool = dice.total === "pool";
  const changes = modifiers.filter(({ op }) => isPool && op === "result").map(({ value }) => value);
  const extra = sum(changes.filter((value) => value > 0));
  const lost = sum(changes.filter((value) => value < 0));
  const amounts = [extra, lost].filter((amount) => amount !== 0);
  const words = amounts.map((amount) => say(amount > 0 ? "figure.extra" : "figure.lost", { count: Math.abs(amount) }));
  return {
    total: total < 0 ? signedNumber(total) : String(total),
    successes: amounts.map(signedNumber).join(" "),
    hint: isPool ? [say("figure.dice", { count: total }), ...words].join(say("comma")) : "",
  };
}

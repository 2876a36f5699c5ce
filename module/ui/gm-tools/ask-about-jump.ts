import { spanText, t } from "../../text/terms";

/** Asks the GM whether the creatures have lived through a long jump of the clock. Closing the dialog means no. */
export async function askAboutJump(seconds: number): Promise<boolean> {
  const question = t("ORDEAL.Clock.jump.question", { span: spanText(seconds) });
  const answer = await foundry.applications.api.DialogV2.confirm({
    classes: ["ordeal"],
    window: { title: "ORDEAL.Clock.jump.title" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: "ORDEAL.Clock.jump.live" },
    no: { label: "ORDEAL.Clock.jump.skip" },
  });
  return answer === true;
}

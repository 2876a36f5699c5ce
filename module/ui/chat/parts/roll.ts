import type { RollPart } from "../../../cards/parts/roll";
import { readingOf } from "../../../cards/readable";
import { subjectName } from "../../../cards/subject";
import type { PartView } from "../part-view";
import { type ReportContext, reportContext } from "../reports";

export const ROLL_VIEW: PartView<RollPart, ReportContext> = {
  template: "chat/report",
  context({ report, roller, target }, { heading }) {
    const context = reportContext(report, readingOf(game.user, roller.actor));
    const isSpeaker = heading.speaker?.actor === roller.actor;
    return (
      context && { ...context, who: isSpeaker ? undefined : subjectName(roller), target: target && subjectName(target) }
    );
  },
  buttons: {},
};

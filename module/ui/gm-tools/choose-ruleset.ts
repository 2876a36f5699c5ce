import { iconPath, templatePath } from "../../constants";
import { rulesets } from "../../rulesets";
import { saveSetting, setting } from "../../settings";

/** Closing the dialog keeps the default. */
export async function chooseRuleset(): Promise<void> {
  const choices = Object.values(rulesets).map(({ id, icon }) => ({
    id,
    icon: iconPath(icon),
    isChosen: id === setting("ruleset"),
  }));
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("gm-tools/ruleset"), { choices });
  let watch = 0;
  // The installed types cannot follow this dialog's options to the form data that it returns, hence the casts.
  const answer = (await foundry.applications.api.DialogV2.input({
    classes: ["ordeal"],
    window: { title: "ORDEAL.Choose.title" },
    position: { width: 520 },
    content,
    ok: { label: "ORDEAL.Choose.play" },
    // A module or another GM may answer first.
    render(_event: Event, dialog: foundry.applications.api.DialogV2) {
      const closeIfChosen = (): void => {
        if (setting("rulesetChosen")) void dialog.close();
      };
      watch = Hooks.on("createSetting", closeIfChosen);
      closeIfChosen();
    },
  } as never)) as unknown as { ruleset: string } | null;
  Hooks.off("createSetting", watch);
  if (answer) await saveSetting("ruleset", answer.ruleset);
  if (!setting("rulesetChosen")) await saveSetting("rulesetChosen", true);
}

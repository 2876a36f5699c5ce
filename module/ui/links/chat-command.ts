/** `/condition pain 3` in chat. */
import { templatePath } from "../../constants";
import { attempt } from "../../text/notify";
import { useLink } from "../../flows/use-link";

const COMMAND = /^\/condition(?![a-z-])\s*/i;

/** v14's chat input is a rich text editor, which delivers paragraphs. */
function textOf(message: string): string {
  if (!message.startsWith("<p>")) return message;
  const spaced = message.replace(/<\/p>|<br\s*\/?>/g, " $&");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent.trim();
}

/** Foundry has emptied the chat box by the time that a command fails, so a dialog hands the text back to be corrected. */
async function run(words: string): Promise<void> {
  if (await attempt(() => useLink(words))) return;
  const mended = (await foundry.applications.api.DialogV2.input({
    classes: ["ordeal"],
    window: { title: "ORDEAL.Links.mend" },
    content: await foundry.applications.handlebars.renderTemplate(templatePath("links/command"), { words }),
    ok: { label: "ORDEAL.Links.retry" },
  })) as { words: string } | null;
  if (mended) await run(mended.words);
}

/** Returns false for Ordeal's command, which tells Foundry not to post it as a message. */
export function takeChatCommand(message: string): boolean {
  const text = textOf(message);
  if (!COMMAND.test(text)) return true;
  void run(text.replace(COMMAND, ""));
  return false;
}

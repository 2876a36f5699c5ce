/** The one place where a message that is typed in chat is recognised as a command of Ordeal's. */
import { templatePath } from "../constants";
import { attempt } from "../text/notify";

export interface ChatCommand {
  /** The command's word as the message spells it, such as `.ww`. It is `undefined` for any other message. */
  wordIn(message: string): string | undefined;
  /** Is given the whole message as plain text, with its line breaks. What it throws is told to the user. */
  run(message: string): Promise<unknown>;
  /** The key of a line of help. If there is one, a command that was refused is handed back to be corrected. */
  usage?: string;
}

interface MendContext {
  word: string;
  rest: string;
  usage: string;
}

/** v14's chat input is a rich text editor, which delivers paragraphs. */
function plainText(message: string): string {
  if (!/^<p[\s>]/.test(message)) return message;
  const withBreaks = message.replace(/<\/p>|<br\b[^>]*>/g, "\n$&");
  return new DOMParser().parseFromString(withBreaks, "text/html").body.textContent.trim();
}

async function askToMend(context: MendContext): Promise<string | undefined> {
  const answer = (await foundry.applications.api.DialogV2.input({
    classes: ["ordeal"],
    window: { title: "ORDEAL.Links.mend" },
    content: await foundry.applications.handlebars.renderTemplate(templatePath("links/command"), { ...context }),
    ok: { label: "ORDEAL.Links.retry" },
  })) as { rest: string } | null;
  return answer?.rest;
}

/** Foundry has emptied the chat box by the time that a command fails, so a dialog hands the text back. */
async function runOrMend(command: ChatCommand, word: string, message: string): Promise<void> {
  const hasRun = await attempt(() => command.run(message).then(() => true));
  if (hasRun || command.usage === undefined) return;
  const rest = message.slice(word.length).trim().replaceAll("\n", " ");
  const mended = await askToMend({ word, rest, usage: command.usage });
  if (mended !== undefined) await runOrMend(command, word, `${word} ${mended}`);
}

/** Call this during `init`. */
export function registerChatCommand(command: ChatCommand): void {
  Hooks.on("chatMessage", (_log, typed) => {
    const message = plainText(typed);
    const word = command.wordIn(message);
    if (word === undefined) return true;
    void runOrMend(command, word, message);
    // This tells Foundry not to post the message.
    return false;
  });
}

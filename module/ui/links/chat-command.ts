import { useLink } from "../../flows/use-link";
import type { ChatCommand } from "../chat-commands";

const WORD = /^\/condition(?![a-z-])/i;

/** `/condition pain 3` */
export const CONDITION_COMMAND: ChatCommand = {
  wordIn: (message) => WORD.exec(message)?.[0],
  run: (message) => useLink(message.replace(WORD, "").replaceAll("\n", " ").trim()),
  usage: "ORDEAL.Links.usage",
};

/** The places from which text can be pasted: the directories, an actor's sheet, and chat. */
import { isCreature } from "../../data/creature";
import { type ChatCommand, registerChatCommand } from "../chat-commands";
import { addDirectoryButton } from "../directory-button";
import { PasteWindow } from "./window";

/** The windows that were opened empty, by their actors' uuids. A second click brings the same one forward. */
const emptyWindows = new Map<string | undefined, PasteWindow>();

export async function openPaste(actor?: Actor): Promise<void> {
  const open = emptyWindows.get(actor?.uuid);
  const isUsable = open && open.state >= foundry.applications.api.ApplicationV2.RENDER_STATES.NONE;
  const shown = isUsable ? open : new PasteWindow(actor);
  emptyWindows.set(actor?.uuid, shown);
  await shown.render({ force: true });
}

/** `.st` or `/st`. Other modules have commands such as `/stop`, so letters may follow only as a name and its value: `.ststr3`. */
const SHEET_WORD = /^(?:[.。!/]st(?![a-z])|[.。!]st(?=[a-z]+[\d:=]))/i;

const SHEET_COMMAND: ChatCommand = {
  wordIn: (message) => (SHEET_WORD.test(message.normalize("NFKC")) ? message.slice(0, ".st".length) : undefined),
  run(message) {
    const speaker = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
    const actor = isCreature(speaker) && speaker.isOwner ? speaker : undefined;
    return new PasteWindow(actor, message).render({ force: true });
  },
};

function offerPasting(directory: HTMLElement, right: "ACTOR_CREATE" | "ITEM_CREATE"): void {
  if (!game.user.can(right)) return;
  addDirectoryButton(directory, { className: "ordeal-open-paste", label: "ORDEAL.Paste.title", open: openPaste });
}

/** Called in `init`. */
export function registerPaste(): void {
  registerChatCommand(SHEET_COMMAND);
  Hooks.on("renderActorDirectory", (_directory, element) => offerPasting(element, "ACTOR_CREATE"));
  Hooks.on("renderItemDirectory", (_directory, element) => offerPasting(element, "ITEM_CREATE"));
}

/** `[[/condition pain 3]]{label}` in a journal, a description or a message. */
import { iconPath } from "../../constants";
import { readLink } from "../../flows/read-link";
import { useLink } from "../../flows/use-link";
import { OrdealError } from "../../engine";
import { type Link, mentionsSecret } from "../../formats/links";
import { attempt, errorText } from "../../text/notify";
import { conditionText, gainName, spanText, t } from "../../text/terms";
import { LINK_DRAG } from "./drops";

/**
 * Matches the text, the closing brackets and the label. It also takes a link that was never closed, up to the next link
 * or the end of its paragraph, since that one too may hold a secret.
 */
export const LINK_PATTERN = /\[\[\/condition(?![a-z-])((?:(?!\[\[|]])[^])*)(]])?(?:{([^}]*)}?)?/gi;

function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function tooltipOf(link: Link): string {
  const { stacking, secret, source, tn, duration } = link.command;
  const details = [
    gainName(link.ruleset, link.command),
    stacking && t("ORDEAL.Links.stacking"),
    secret && t("ORDEAL.Links.secret"),
    source,
    tn !== undefined && t("ORDEAL.Links.tn", { tn }),
    duration?.rounds && t("ORDEAL.Text.span.rounds", { count: duration.rounds }),
    duration?.seconds && spanText(duration.seconds),
  ];
  const lines = [details.filter(Boolean).join(" · "), conditionText(link.ruleset, link.definition.id)];
  // `data-tooltip` is HTML, and these are users' words.
  return [...lines, t("ORDEAL.Links.hint")].map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}

/** The link is an anchor, because a sheet that cannot be edited disables its buttons. */
function buttonFor(link: Link, text: string, label = gainName(link.ruleset, link.command)): HTMLElement {
  const attributes = {
    class: `ordeal-link${link.command.secret ? " secret-link" : ""}`,
    role: "button",
    tabindex: "0",
    draggable: "true",
    "data-words": `${text} ruleset=${link.ruleset}`,
    "data-tooltip": tooltipOf(link),
  };
  const icon = element("img", { src: iconPath(link.definition.icon), alt: "", draggable: "false" });
  const mark = link.command.secret ? element("small", {}, t("ORDEAL.Links.secret")) : "";
  return element("a", attributes, icon, label, mark);
}

/** A player sees nothing of a secret link. Even its label is left out, since that may well name the condition. */
function concealed(): HTMLElement {
  return element("span", {}, t("ORDEAL.Links.concealed"));
}

export async function enrichLink(match: RegExpMatchArray, options: object = {}): Promise<HTMLElement> {
  const [whole, words = "", closing, label] = match;
  const text = words.trim();
  try {
    if (!closing) throw new OrdealError("linkNotClosed");
    const likelyRuleset = foundry.utils.getProperty(options, "relativeTo.system.ruleset") as string | undefined;
    const link = await readLink(text, likelyRuleset);
    return link.command.secret && !game.user.isGM ? concealed() : buttonFor(link, text, label || undefined);
  } catch (error) {
    if (mentionsSecret(text) && !game.user.isGM) return concealed();
    return element("span", { class: "ordeal-link broken", "data-tooltip-text": errorText(error) }, `⚠\u00a0${whole}`);
  }
}

/** Foundry calls this each time that the element enters a page. Handler properties, unlike listeners, do not pile up. */
export function bindLink(wrapper: HTMLElement): void {
  const link = wrapper.querySelector<HTMLElement>("[data-words]");
  const words = link?.dataset.words;
  if (!words) return;
  const use = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const isKeyRepeat = "repeat" in event && event.repeat;
    if (!isKeyRepeat) void attempt(() => useLink(words, { now: event.shiftKey }));
  };
  link.onclick = use;
  link.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === " ") use(event);
  };
  link.ondragstart = (event) => {
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: LINK_DRAG, words }));
  };
}

/** `[[/condition pain 3]]{label}` in a journal, a description or a message. */
import { iconPath } from "../../constants";
import { attempt, errorText } from "../../text/notify";
import { conditionText, gainName, spanText, t } from "../../text/terms";
import { LINK_DRAG } from "./drops";
import { isSecret, type Link, readLink } from "../../flows/read-link";
import { useLink } from "../../flows/use-link";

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

/** An anchor, because a sheet that cannot be edited disables its buttons. */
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

export function enrichLink([whole, words = "", label]: RegExpMatchArray, options: object = {}): HTMLElement {
  const text = words.trim();
  // Not even the label shows, since its author may well have named the condition in it.
  if (isSecret(text) && !game.user.isGM) return element("span", {}, t("ORDEAL.Links.veiled"));
  try {
    const likely = foundry.utils.getProperty(options, "relativeTo.system.ruleset") as string | undefined;
    return buttonFor(readLink(text, likely), text, label);
  } catch (error) {
    return element("span", { class: "ordeal-link broken", "data-tooltip-text": errorText(error) }, `⚠\u00a0${whole}`);
  }
}

/** Handler properties, since Foundry calls this each time that the element enters a page. */
export function bindLink(wrapper: HTMLElement): void {
  const link = wrapper.querySelector<HTMLElement>("[data-words]");
  const words = link?.dataset.words;
  if (!words) return;
  const use = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (!(event as KeyboardEvent).repeat) void attempt(() => useLink(words, { now: event.shiftKey }));
  };
  link.onclick = use;
  link.onkeydown = (event) => void (["Enter", " "].includes(event.key) && use(event));
  link.ondragstart = (event) => {
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: LINK_DRAG, words }));
  };
}

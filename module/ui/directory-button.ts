import { attempt } from "../text/notify";
import { t } from "../text/terms";

interface DirectoryButton {
  className: string;
  /** A language key. */
  label: string;
  open(): Promise<void>;
}

/** Adds a button to the header of a sidebar directory, unless an earlier rendering has left it there. */
export function addDirectoryButton(directory: HTMLElement, { className, label, open }: DirectoryButton): void {
  if (directory.querySelector(`.${className}`)) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = className;
  button.textContent = t(label);
  button.addEventListener("click", () => attempt(open));
  directory.querySelector(".header-actions")?.append(button);
}

import { USERS } from "../../shared/protocol";
import { el, select, valueOf } from "../core/dom";
import { Hooks } from "../core/hooks";
import { canvas, game, host } from "../core/state";

export function setTheme(theme: string | null): void {
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
}

export function showJoinPage(): void {
  const links = Object.entries(USERS).map(([key, { name }]) => el("a", { href: `?user=${key}` }, name));
  const about = "This is a stand-in for Foundry VTT, not Foundry itself. Each browser tab is one user.";
  document.body.append(
    el("main", { id: "join" }, el("h1", {}, "Ordeal preview"), el("p", {}, about), el("nav", {}, ...links)),
  );
}

/** A GM's choice of the active scene, once there is more than one. */
function sceneChoice(): HTMLElement {
  const holder = el("div");
  Hooks.on("canvasReady", () => {
    if (!game.user.isGM || game.scenes.size < 2) return;
    const names = Object.fromEntries(game.scenes.map(({ id, name }) => [id, name]));
    const onchange = (event: Event): unknown => game.scenes.get(valueOf(event))?.activate();
    holder.replaceChildren(select(names, canvas.scene?.id, { "aria-label": "Scene", onchange }));
  });
  return holder;
}

export function showBanner(query: URLSearchParams): void {
  const choice = (key: string, label: string, choices: Record<string, string>, value: unknown): Node =>
    select(choices, value, {
      "aria-label": label,
      onchange(event: Event) {
        query.set(key, valueOf(event));
        history.replaceState(null, "", `?${query}`);
        if (key === "theme") setTheme(valueOf(event));
        else location.reload();
      },
    });
  const users = Object.fromEntries(Object.entries(USERS).map(([key, { name }]) => [key, name]));
  const languages = Object.fromEntries((host.manifest.languages ?? []).map(({ lang, name }) => [lang, name]));
  document.body.append(
    el(
      "header",
      { id: "preview-banner" },
      el("span", {}, el("strong", {}, "Preview"), ` · a stand-in for Foundry v${host.generation}`),
      sceneChoice(),
      choice("user", "User", users, query.get("user")),
      choice("lang", "Language", languages, game.i18n.lang),
      choice("theme", "Theme", { dark: "Dark", light: "Light" }, query.get("theme")),
    ),
  );
}

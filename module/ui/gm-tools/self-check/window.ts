import { runsTheWorld } from "../../../writer/tabs";
import { templatePath } from "../../../constants";
import { setting } from "../../../settings";
import { errorText, notify } from "../../../text/notify";
import { t } from "../../../text/terms";
import { HandlebarsApp } from "../../base";
import { sweep } from "./scratch";
import { play, STEPS } from "./steps";

interface Result {
  id: string;
  status: "pass" | "fail" | "skip";
  error?: string;
}

/** Milliseconds after which a step that hangs has failed, so that the rest still run and all is cleaned up. */
const PATIENCE = 30_000;

async function resultOf(id: string, work: () => Promise<void>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const limit = new Promise((_, reject) => (timer = setTimeout(reject, PATIENCE, t("ORDEAL.SelfCheck.timeout"))));
  try {
    await Promise.race([work(), limit]);
    return { id, status: "pass" };
  } catch (error) {
    return { id, status: "fail", error: errorText(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Two runs would sweep away each other's documents, and the settings menu makes a new window each time. */
let isRunning = false;

/** Plays the main job in this very Foundry, and gives a report to paste into a bug report. */
export class SelfCheckWindow extends HandlebarsApp {
  static override DEFAULT_OPTIONS = {
    id: "ordeal-self-check",
    classes: ["ordeal", "ordeal-self-check"],
    window: { title: "ORDEAL.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, top: 60 },
    actions: { run: SelfCheckWindow.#run, copy: SelfCheckWindow.#copy },
  };

  static PARTS = { body: { template: templatePath("gm-tools/self-check"), scrollable: [""] } };

  #results: Result[] = [];

  static async #run(this: SelfCheckWindow): Promise<void> {
    // Only the writer's own tab can tell when a turn's ticks are done.
    if (!(await runsTheWorld())) return notify("warn", t("ORDEAL.SelfCheck.notWriter"));
    if (isRunning) return;
    isRunning = true;
    this.#results = [];
    for (const [id, step] of Object.entries(STEPS)) {
      void this.render();
      const isSkipped = step.needsCanvas && !(canvas.ready && canvas.scene);
      this.#results.push(isSkipped ? { id, status: "skip" } : await resultOf(id, () => play(step)));
    }
    this.#results.push(await resultOf("cleanUp", sweep));
    isRunning = false;
    await this.render();
  }

  static async #copy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#report());
    notify("info", t("ORDEAL.SelfCheck.copied"));
  }

  /** By ids, so that a maintainer can read it whatever the table's language. */
  #report(): string {
    const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
    const settings = (["ruleset", "ticks", "saves", "format"] as const).map((key) => `${key}=${setting(key)}`);
    return [
      `${game.system.title} ${game.system.version}, Foundry ${game.version}, ${game.i18n.lang}`,
      navigator.userAgent,
      `settings: ${settings.join(" ")}`,
      `modules: ${modules.join(", ") || "-"}`,
      ...this.#results.map(({ id, status, error }) => `${status.toUpperCase()} ${id}${error ? `: ${error}` : ""}`),
    ].join("\n");
  }

  protected override async _prepareContext(): Promise<object> {
    const results = this.#results;
    const failed = results.filter(({ status }) => status === "fail").length;
    return { results, isRunning, failed, report: !isRunning && results.length > 0 && this.#report() };
  }
}

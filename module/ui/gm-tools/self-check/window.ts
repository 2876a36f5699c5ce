import { runsTheWorld } from "../../../writer/tabs";
import { templatePath } from "../../../constants";
import { setting } from "../../../settings";
import { attempt, errorText, notify } from "../../../text/notify";
import { t } from "../../../text/terms";
import { HandlebarsApp } from "../../base";
import { hasLeftovers, sweep } from "./scratch";
import { play, type Step, STEPS } from "./steps";

interface Result {
  id: string;
  status: "pass" | "fail" | "skip";
  error?: string;
}

interface SelfCheckContext {
  results: Result[];
  isRunning: boolean;
  failed: number;
  /** Absent until a run has ended. */
  report?: string;
}

/** Milliseconds after which a step that hangs has failed, so that the rest still run and all is cleaned up. */
const PATIENCE = 30_000;

async function resultOf(id: string, work: () => Promise<void>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const limit = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(t("ORDEAL.SelfCheck.timeout"))), PATIENCE);
  });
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

async function runStep(id: string, step: Step): Promise<Result> {
  const hasScene = canvas.ready && canvas.scene;
  if (step.needsCanvas && !hasScene) return { id, status: "skip" };
  return resultOf(id, () => play(step));
}

/** Deletes what a run left in the world when its tab was closed or reloaded. Called in `ready`. */
export async function cleanUpAfterSelfCheck(): Promise<void> {
  if (!game.user.isGM || !hasLeftovers()) return;
  if ((await runsTheWorld()) && !isRunning) await attempt(sweep);
}

function reportLine({ id, status, error }: Result): string {
  const line = `${status.toUpperCase()} ${id}`;
  return error ? `${line}: ${error}` : line;
}

/** Plays the main job in this very Foundry, and gives a report to paste into a bug report. */
export class SelfCheckWindow extends HandlebarsApp<SelfCheckContext> {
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
    if (!(await runsTheWorld())) {
      notify("warn", t("ORDEAL.SelfCheck.notWriter"));
      return;
    }
    if (isRunning) return;
    isRunning = true;
    this.#results = [];
    for (const [id, step] of Object.entries(STEPS)) {
      void this.render();
      this.#results.push(await runStep(id, step));
    }
    this.#results.push(await resultOf("cleanUp", sweep));
    isRunning = false;
    await this.render();
  }

  static async #copy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#report());
    notify("info", t("ORDEAL.SelfCheck.copied"));
  }

  /** The report uses ids, so that a maintainer can read it whatever language the user plays in. */
  #report(): string {
    const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
    const settings = (["ruleset", "ticks", "saves", "format"] as const).map((key) => `${key}=${setting(key)}`);
    return [
      `${game.system.title} ${game.system.version}, Foundry ${game.version}, ${game.i18n.lang}`,
      navigator.userAgent,
      `settings: ${settings.join(" ")}`,
      `modules: ${modules.join(", ") || "-"}`,
      ...this.#results.map(reportLine),
    ].join("\n");
  }

  protected override async _prepareContext(): Promise<SelfCheckContext> {
    const results = this.#results;
    const failed = results.filter(({ status }) => status === "fail").length;
    const hasEnded = !isRunning && results.length > 0;
    return { results, isRunning, failed, report: hasEnded ? this.#report() : undefined };
  }
}

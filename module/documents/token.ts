import { barOf, creatureOf, everyActor } from "../data/creature";
import { tracksOf } from "../engine";
import { t } from "../text/terms";

export const BARS = ["health", "willpower"];

function poolChoices(suffix: string): TokenDocument.TrackedAttributesChoice[] {
  const group = t("ORDEAL.Text.pools");
  const tracks = everyActor().flatMap((actor) => tracksOf(creatureOf(actor).storedView));
  const pools = tracks.filter(({ label }) => label !== undefined);
  const names = new Map(pools.map((pool) => [barOf(pool), pool.label]));
  return [...names].map(([bar = "", label = ""]) => ({ group, value: bar + suffix, label }));
}

export class OrdealTokenDocument extends TokenDocument {
  /** Foundry does not say which token the choices are for, so the energy pools of all actors are offered. */
  static override getTrackedAttributeChoices(
    ...args: Parameters<typeof TokenDocument.getTrackedAttributeChoices>
  ): TokenDocument.TrackedAttributesChoice[] {
    const choices = super.getTrackedAttributeChoices(...args);
    // The combat tracker's settings ask too. The tracker shows one number, so there a bar is offered as its value.
    const isForTracker = choices.some(({ value }) => value === "health.value");
    return [...choices, ...poolChoices(isForTracker ? ".value" : "")];
  }

  /** Foundry lets only stored numbers be edited. Ours are derived, and the actor turns an edit into a command. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(...args);
    const isOurs = bar && (BARS.includes(bar.attribute) || bar.attribute.startsWith("energy."));
    return isOurs ? { ...bar, editable: true } : bar;
  }
}

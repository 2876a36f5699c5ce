/** Using a weapon, an ability or a piece of gear. */
export { useOnTargets } from "./actions/use";

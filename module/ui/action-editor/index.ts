/** The controls that edit an item's actions. Their draft is the actions themselves, as they are stored. */
export { actionsControl } from "./action";
export { amountControl } from "./amount";
export { EditorChoices } from "./choices";

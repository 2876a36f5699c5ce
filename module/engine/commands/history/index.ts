export { type Change, commandEnvelope, isChange, isReported, joinChanges, requireChanges } from "./change";
export { type Difference, differenceBetween, differenceOf, isEmpty, revert } from "./difference";
export type { Inputs } from "./inputs";
export { type Revision, rewrite, statesBefore } from "./rewrite";

export { type Change, commandEnvelope, isChange, isReported, joinChanges, requireChanges } from "./change";
export { type Difference, differenceBetween, differenceOf, isEmpty, promptsRaisedBy } from "./difference";
export { type Inputs, withInputs } from "./inputs";
export { type Revision, rewrite, statesBefore } from "./rewrite";
export { snapshotOf, snapshotSchema, viewOfSnapshot } from "./snapshot";

export * from "./check";
export * from "./file";
export * from "./ids";
export * from "./import-plan";
export * from "./names";
export * from "./shape";

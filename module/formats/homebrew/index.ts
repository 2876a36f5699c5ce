export * from "./check";
export * from "./file";
export * from "./names";
export * from "./shape";

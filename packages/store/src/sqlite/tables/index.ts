export * from "./access";
export * from "./notifications";
export * from "./queue";
export * from "./relay";
export * from "./sharing";
export * from "./workflows";

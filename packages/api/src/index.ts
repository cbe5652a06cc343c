export * from "./client";
export * from "./environment-variables";
export type * from "./mcp-exchange";
export * from "./shapes";
export * from "./validate";

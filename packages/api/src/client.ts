// This entry point does not load zod, so that commands start quickly and the console's bundle stays small.

export * from "./agent-names";
export * from "./command-text";
export * from "./contact";
export * from "./display-text";
export * from "./duration";
export * from "./format-count";
export * from "./http-client/firefly-client";
export * from "./http-client/iterate-pages";
export type * from "./http-client/transport";
export * from "./limits";
export type * from "./mailbox";
export * from "./marker";
export * from "./next-step";
export * from "./rate-window";
export * from "./refusal";
export * from "./safe-text";
export * from "./scopes";
export * from "./states";
export * from "./suggested-actions";
export * from "./summary";
export * from "./text-page";
export * from "./time";
export * from "./wait-reason";
export * from "./wire";

export const SCOPES = ["read", "submit", "control", "workflows", "channel", "metrics"] as const;
export type Scope = (typeof SCOPES)[number];

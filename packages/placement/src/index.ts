export type { PlacementOptions } from "./options";
export { TargetResolver } from "./target-resolver";
export { withWorkspacePlan } from "./workspace-plan";

export { cleanUp } from "./clean-up";
export { DiffReader } from "./diff-reader";
export { findOverlappingJob } from "./occupancy";
export { buildReport, buildTimeline } from "./report";

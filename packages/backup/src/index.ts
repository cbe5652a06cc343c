export { archiveJobs } from "./archive";
export { backUp } from "./back-up";
export type { Omission } from "./copy-tree";
export type { InstancePaths } from "./layout";
export { migrateToPostgres } from "./migrate";
export { type RestoreSummary, restoreBackup } from "./restore";
export { assertNoInterruptedRestore } from "./restore-journal";
export type { BackupSummary } from "./summary";

import type { Omission } from "./copy-tree";
import { countFiles, type Manifest } from "./manifest";

export interface BackupSummary {
  path: string;
  createdAt: string;
  jobs: number;
  files: number;
  omissions: Omission[];
}

export function summarizeBackup(path: string, manifest: Manifest): BackupSummary {
  const { createdAt, jobs, omissions } = manifest;
  return { path, createdAt, jobs, files: countFiles(manifest), omissions };
}

import { existsSync, statSync } from "node:fs";
import { type Inspection, inspectProfile } from "@firefly/adapters";
import { formatErrorWithCommands, type ProfileStatus } from "@firefly/api";
import { captureEnvironment } from "@firefly/api/node";
import { type Config, readConfig } from "@firefly/service/config";
import type { DataDir } from "@firefly/service/data-dir";
import { VERSION } from "@firefly/service/version";
import { inspectGit } from "@firefly/workspace";
import { findService, type RunningService } from "../connect/find-service";

export interface Check {
  name: string;
  /** `note` means that an optional component is absent. */
  status: "ok" | "note" | "problem";
  detail: string;
}

export interface Diagnosis {
  ok: boolean;
  checks: Check[];
  profiles: Inspection[];
  billingNote: string;
}

const BILLING_NOTE =
  "Firefly withholds API keys and checks the login before each prompt. It cannot stop a request that is " +
  "already in flight from being billed as extra usage or paid for with credits. " +
  "To be sure of no bill, turn extra usage off with the provider.";

export async function runDiagnostics(dataDir: DataDir): Promise<Diagnosis> {
  const service = await findService(dataDir).catch(formatErrorWithCommands);
  const checks = [checkDataDir(dataDir), await checkService(service), await checkGit()];
  let config: Config | undefined;
  try {
    config = readConfig(dataDir.config);
    checks.push({
      name: "config",
      status: "ok",
      detail: existsSync(dataDir.config)
        ? dataDir.config
        : `the defaults; to change them, write ${dataDir.config}`,
    });
  } catch (error) {
    checks.push({ name: "config", status: "problem", detail: formatErrorWithCommands(error) });
  }
  const profiles = await Promise.all([...(config?.profiles.values() ?? [])].map(inspectProfile));
  // `checkService` reports a service that does not respond, or that is another version.
  const serviceProfiles =
    typeof service === "string"
      ? undefined
      : await service?.client.checkProfiles(captureEnvironment()).catch(() => undefined);
  for (const inspection of profiles) {
    const status = serviceProfiles?.profiles.find(({ name }) => name === inspection.profile);
    checks.push(checkProfile(inspection, status, profiles, config?.defaultProfile));
  }
  return {
    ok: checks.every(({ status }) => status !== "problem"),
    checks,
    profiles,
    billingNote: BILLING_NOTE,
  };
}

function checkDataDir({ path }: DataDir): Check {
  const name = "data";
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return { name, status: "note", detail: `${path} will be created on first use` };
  return stats.isDirectory()
    ? { name, status: "ok", detail: path }
    : { name, status: "problem", detail: `${path} is not a directory` };
}

/** If `service` is a string, it is the error message from `findService`. */
async function checkService(service: RunningService | string | null): Promise<Check> {
  const name = "service";
  if (typeof service === "string") return { name, status: "problem", detail: service };
  if (!service) return { name, status: "note", detail: "not running; a command that needs it starts it" };
  const errorMessage = await service.client.status().then(() => undefined, formatErrorWithCommands);
  if (errorMessage) return { name, status: "problem", detail: errorMessage };
  if (service.version === VERSION) return { name, status: "ok", detail: `${VERSION} at ${service.url}` };
  return {
    name,
    status: "problem",
    detail: `the service is ${service.version} and this command is ${VERSION}. Run: firefly restart`,
  };
}

async function checkGit(): Promise<Check> {
  const name = "git";
  const git = await inspectGit();
  if (!git) return { name, status: "note", detail: "not installed; worktrees and diffs need git" };
  return { name, status: git.problem ? "problem" : "ok", detail: git.problem ?? git.version };
}

/** `status` is how the running service would treat a job from this shell. */
function checkProfile(
  inspection: Inspection,
  status: ProfileStatus | undefined,
  inspections: readonly Inspection[],
  defaultProfile: string | undefined,
): Check {
  const { profile: name, provider, program, login, loginDirectory } = inspection;
  const problem = inspection.problem ?? status?.problem;
  if (problem) {
    // Only one of the two CLIs needs to be installed.
    const isOptional =
      !program && name === provider && name !== defaultProfile && inspections.some((other) => other.program);
    return { name, status: isOptional ? "note" : "problem", detail: problem };
  }
  if (!login) return { name, status: "ok", detail: program ?? "" };
  const plan = login.kind === "unverified" ? "a plan that may be billed per use" : "your plan";
  const billing = login.kind === "api" ? "API billing" : plan;
  const gate = status && status.login !== name ? `, with the gate ${status.login}` : "";
  return {
    name,
    status: "ok",
    detail: `${program} ${login.version ?? ""}, on ${billing} (${login.source}), in ${loginDirectory}${gate}`,
  };
}

export {
  type Adapter,
  createTurnFailure,
  formatDenial,
  type Login,
  type Reports,
  type ToolRequest,
  type Turn,
  TurnEndedError,
} from "./adapter";
export { getPrefixError, isAllowed } from "./allow";
export { createSandbox } from "./codex/sandbox";
export { getHiddenPaths } from "./hidden-paths";
export { buildCommandLine } from "./launch";
export { diagnoseOutdatedCli, type InstalledCli } from "./profiles/cli-version";
export { findCli, formatMissingCliMessage, isInstalled, resolveSearchPath } from "./profiles/find-cli";
export { type Inspection, inspectProfile } from "./profiles/inspect";
export { getLoginDirectory, getLoginName, mayBeBilled, pickLoginVariables } from "./profiles/logins";
export { findPreflightError } from "./profiles/preflight";
export {
  BUILT_IN_PROFILES,
  isConfined,
  type Profile,
  type ProfileSet,
  ProfilesConfig,
} from "./profiles/profile";
export {
  applyProfileEnvironment,
  buildChildEnvironment,
} from "./profiles/profile-environment";
export { registerMcpServer, unregisterMcpServer } from "./profiles/register-mcp";
export { describeSecretMismatch, findSecretRefusal, toStorableEnvironment } from "./profiles/secrets";
export { buildTakeoverCommand } from "./profiles/takeover";
export { ADAPTERS } from "./providers";
export { openRuleStore, RULE_STORE_DIRECTORIES } from "./rule-stores";

import type { Launch } from "../adapter";

/** The features that only a `full` job may have. */
export const UNCONFINED_FEATURES = [
  // These reach the network or the desktop from outside the sandbox.
  ...["standalone_web_search", "image_generation", "browser_use", "browser_use_external", "computer_use"],
  ...["in_app_browser", "agent_message_board", "agent_message_board_mcp"],
  // These read or write files from outside the sandbox, or store state that outlives the job.
  ...["memories", "chronicle", "goals", "config_tools", "skill_mcp_dependency_install", "host_skills_read"],
  ...["pathless_host_skills", "executor_capability_discovery", "executor_capability_discovery_v2"],
  // These change the sandbox. With `exec_permission_approvals`, a command that an allow rule matches could get more
  // access without approval.
  ...["exec_permission_approvals", "request_permissions_tool", "use_legacy_landlock", "credential_masking"],
  // A snapshot of the login shell is stored in Codex's hidden home directory, where a command cannot source it.
  ...["shell_snapshot", "shell_snapshot_v2"],
];

/** Former names of those features. In the user's config, each takes precedence over the current name. */
const UNCONFINED_ALIASES = ["imagegenext", "memory_tool", "telepathy", "request_permissions"];

/**
 * Returns the thread settings that disable what `permissions` does not cover. They are not `-c` arguments,
 * because a version of Codex that lacks one of these features would then refuse to start.
 */
export function createFeatureSettings({ permissions }: Launch): object {
  // "connectors" is the former name of "apps", which no job has.
  if (permissions === "full") return { "features.connectors": false };
  const names = ["connectors", ...UNCONFINED_FEATURES, ...UNCONFINED_ALIASES];
  return {
    ...Object.fromEntries(names.map((name) => [`features.${name}`, false])),
    web_search: "disabled",
    "cloud.skills.enabled": false,
  };
}

import { type Adapter, type Launch, MCP_NAME } from "../adapter";
import { ClaudeLink } from "./link";
import { ClaudeRuleStore } from "./settings/rule-store";
import { getSettingsLayout } from "./settings/sources";
import { ClaudeTurn } from "./turn";

const PROTOCOL_ARGS = [
  "--print",
  "--input-format=stream-json",
  "--output-format=stream-json",
  "--verbose",
  "--include-partial-messages",
  "--permission-prompt-tool=stdio",
  // The settings arrive on stdin, at any size, and before CLAUDE.md can import a file that they deny.
  "--await-initialize",
  "--initialize-fields=settings",
];

/** No hooks, plugins, MCP servers or settings files. The login stays, and `buildSettings` restores the restrictions. */
const NO_CUSTOMIZATION_ARGS = ["--setting-sources=", "--strict-mcp-config", "--disable-slash-commands"];

// `full` is `edit` with every permission request approved, because the CLI refuses bypassPermissions as root.
const EDIT_ARGS = ["--permission-mode=acceptEdits", "--tools=Bash,Read,Write,Edit,Glob,Grep"];
const PERMISSION_ARGS: Record<Launch["permissions"], string[]> = {
  "read-only": ["--permission-mode=default", "--tools=Bash,Read,Glob,Grep"],
  edit: EDIT_ARGS,
  full: EDIT_ARGS,
};

export const claude: Adapter = {
  capabilities: { sandbox: true, sessions: true, billingReport: true, steering: false, images: false },
  program: "claude",
  install: "npm install -g @anthropic-ai/claude-code",
  signIn: "claude auth login",
  // The oldest version observed to accept --initialize-fields. 2.1.300 does not.
  minVersion: "2.1.340",
  variables: {
    login: ["CLAUDE_CONFIG_DIR", "CLAUDE_CODE_OAUTH_TOKEN", "CLAUDE_CODE_GIT_BASH_PATH"],
    api: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  },
  loginDirectory: {
    variable: "CLAUDE_CONFIG_DIR",
    defaultName: ".claude",
    credentialFiles: [".credentials.json", ".claude.json"],
    homeCredentialFiles: [".claude.json", ".claude.json.backup"],
  },
  ruleStore: {
    directoryName: "claude-rules",
    open: (directory, context) => new ClaudeRuleStore(directory, getSettingsLayout(context)),
  },
  graceMs: 2000,

  buildCommandLine: ({ cwd, model, sessionId, newSessionId, permissions, instructions, tools }) => ({
    args: [
      ...PROTOCOL_ARGS,
      ...NO_CUSTOMIZATION_ARGS,
      ...PERMISSION_ARGS[permissions],
      `--add-dir=${cwd}`,
      ...(model ? [`--model=${model}`] : []),
      ...(instructions ? [`--append-system-prompt=${instructions}`] : []),
      ...(tools ? [`--allowedTools=mcp__${MCP_NAME}`] : []),
      ...(sessionId ? [`--resume=${sessionId}`] : []),
      ...(!sessionId && newSessionId ? [`--session-id=${newSessionId}`] : []),
    ],
    env: {
      // With --add-dir, this restores loading of the repository's CLAUDE.md and nothing else.
      CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1",
      // A background task would produce a second, unrequested result.
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
    },
  }),

  getReopenArgs: (sessionId) => ["--resume", sessionId],
  mcp: {
    add: (name, server) => ["mcp", "add", "--scope=user", name, "--", ...server],
    rejectsDuplicateName: true,
    remove: (name) => ["mcp", "remove", "--scope=user", name],
    notFoundPattern: /No MCP server named/,
  },
  run: (run) => new ClaudeTurn(run).execute(),
  readLogin: (child, launch) => new ClaudeLink(child).initialize(launch, { settings: {} }),
};

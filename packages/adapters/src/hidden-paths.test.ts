import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isWithin } from "@firefly/api/node";
import { expect, onTestFinished, test } from "vitest";
import { listCredentialPaths } from "./credential-paths";
import { getHiddenPaths, type HiddenPathsOptions } from "./hidden-paths";

test.each<[NodeJS.Platform, NodeJS.ProcessEnv, string[]]>([
  [
    "linux",
    { HOME: "/h" },
    ["/h/.ssh", "/h/.aws", "/h/.gnupg", "/h/.netrc", "/h/.config/gh", "/h/.local/state/firefly-client"],
  ],
  [
    "linux",
    { XDG_CONFIG_HOME: "/x", KUBECONFIG: "/a:/b", CODEX_HOME: "login", npm_config_userconfig: "/n" },
    ["/x/gh", "/default/.config/gh", "/a", "/b", "/job/login", "/default/.codex", "/n"],
  ],
  [
    "linux",
    { HOME: "/h", GRADLE_USER_HOME: "/g" },
    ["/h/.m2/settings.xml", "/h/.gradle/gradle.properties", "/g/gradle.properties"],
  ],
  [
    "darwin",
    { HOME: "/h" },
    ["/h/.claude.json", "/h/Library/Keychains", "/h/Library/Application Support/firefly-client"],
  ],
  [
    "win32",
    { UserProfile: "C:\\u", LOCALAPPDATA: "D:\\l", KUBECONFIG: "C:\\a;C:\\b" },
    ["C:\\u\\.ssh", "C:\\u\\AppData\\Roaming\\GitHub CLI", "D:\\l\\firefly-client", "C:\\b"],
  ],
])("lists the credential paths on %s under %j", (platform, environment, expected) => {
  const paths = listCredentialPaths({ platform, environment, defaultHome: "/default", cwd: "/job" });

  expect([...paths.stores, ...paths.stateDirectories]).toEqual(expect.arrayContaining(expected));
});

function createOptions(): HiddenPathsOptions & { home: string } {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "firefly-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const environment = { HOME: home };
  const environments = { jobEnvironment: environment, serviceEnvironment: environment };
  return { ...environments, home, cwd: home, secretDirs: [join(home, "data")], profiles: [] };
}

test("hides the data directory and the login directories of the job, the service and every profile", () => {
  const { home, ...options } = createOptions();

  const paths = getHiddenPaths({
    ...options,
    jobEnvironment: { HOME: home, CODEX_HOME: join(home, "job") },
    serviceEnvironment: { HOME: home, CLAUDE_CONFIG_DIR: join(home, "service") },
    profiles: [{ env: { CODEX_HOME: join(home, "profile") } }, { env: { HOME: join(home, "other") } }],
  });

  const expected = ["data", "job", "service", "profile", "other/.claude"].map((name) => join(home, name));
  expect(paths).toEqual(expect.arrayContaining(expected));
});

test("hides the token of a login directory that no known environment names", () => {
  const { home, ...options } = createOptions();
  const expected = [
    ".claude-work/.credentials.json",
    ".codex2/auth.json",
    ".config/claude/.credentials.json",
  ];
  const names = [...expected, "app/auth.json", "claude-notes/README.md"];
  for (const name of names) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), "");
  }

  const paths = getHiddenPaths(options);

  expect(names.filter((name) => paths.some((path) => isWithin(join(home, name), path)))).toEqual(expected);
});

test("hides the target of a linked store or credential file, but not of a link to other CLI state", () => {
  const { home, ...options } = createOptions();
  for (const name of ["ssh", "skills", ".aws", ".codex"]) mkdirSync(join(home, name));
  for (const name of ["aws", "auth"]) writeFileSync(join(home, name), "");
  const links = { ssh: ".ssh", aws: ".aws/credentials", auth: ".codex/auth.json", skills: ".codex/skills" };
  for (const [target, link] of Object.entries(links)) symlinkSync(join(home, target), join(home, link));

  const paths = getHiddenPaths(options);

  expect(Object.keys(links).filter((name) => paths.includes(join(home, name)))).toEqual([
    "ssh",
    "aws",
    "auth",
  ]);
});

test("hides neither a device nor the whole home directory", () => {
  const { home, ...options } = createOptions();
  symlinkSync("/dev/null", join(home, ".netrc"));

  const paths = getHiddenPaths({ ...options, jobEnvironment: { HOME: home, CODEX_HOME: home } });

  expect(paths).toContain(join(home, "auth.json"));
  expect(paths.filter((path) => [home, "/dev/null"].includes(path))).toEqual([]);
});

import type { Git } from "./git";

const FALLBACK_IDENTITY = { name: "Firefly", email: "firefly@localhost" };

/**
 * Returns the author and committer variables for a commit. A value that one role lacks comes from the other role or
 * `FALLBACK_IDENTITY`, so that git never derives it from the host name.
 */
export async function buildIdentityEnv(git: Git): Promise<Record<string, string>> {
  const config = await git.readConfig();
  const { environment = process.env } = git.context;
  const env: Record<string, string> = {};
  for (const field of ["name", "email"] as const) {
    const roles = ["author", "committer"].map((role) => ({
      variable: `GIT_${role}_${field}`.toUpperCase(),
      configured: config.get(`${role}.${field}`) || config.get(`user.${field}`),
    }));
    const anyRoleValue = roles
      .map(({ variable, configured }) => environment[variable] || configured)
      .find(Boolean);
    const fallback = (field === "email" && environment.EMAIL) || anyRoleValue || FALLBACK_IDENTITY[field];
    for (const { variable, configured } of roles) {
      // A configured value is left for git to read, since it may not be UTF-8.
      const value = environment[variable] || (configured ? undefined : fallback);
      if (value) env[variable] = value;
    }
  }
  return env;
}

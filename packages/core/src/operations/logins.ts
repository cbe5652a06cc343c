import type { LoginRow, Tx, UsageWindow } from "@firefly/store";

async function getLoginOrDefault(tx: Tx, name: string): Promise<LoginRow> {
  const storedLogin = (await tx.logins.list()).find((login) => login.name === name);
  return storedLogin ?? { name, outages: 0, windows: null, reportedAt: null };
}

/** The maximum time value of a `Date`. */
const MAX_DATE_MS = 8.64e15;

export async function recordWindows(
  tx: Tx,
  name: string,
  reportedWindows: UsageWindow[],
  now: number,
): Promise<void> {
  const windows = reportedWindows.filter(({ resetsAt = 0 }) => Math.abs(resetsAt) <= MAX_DATE_MS);
  await tx.logins.save({ ...(await getLoginOrDefault(tx, name)), windows, reportedAt: now });
}

export async function resetOutageCount(tx: Tx, name: string): Promise<void> {
  const login = await getLoginOrDefault(tx, name);
  if (login.outages > 0) await tx.logins.save({ ...login, outages: 0 });
}

/** Increments the login's count of consecutive outages, and returns the previous count. */
export async function recordOutage(tx: Tx, name: string): Promise<number> {
  const login = await getLoginOrDefault(tx, name);
  await tx.logins.save({ ...login, outages: login.outages + 1 });
  return login.outages;
}

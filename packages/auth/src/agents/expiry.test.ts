import { openTestStore } from "@firefly/store/testing";
import { expect, test } from "vitest";
import { claimCode, issueChallenge, issueSetupCode, openSession } from "../index";
import { parseCredentialId } from "../proof";

const MINUTE_MS = 60_000;

async function createSetupCodeFixture() {
  const store = await openTestStore();
  const { code } = await store.write((tx) => issueSetupCode(tx, "agent", false, 0));
  const runWithCredential = (operation) =>
    store.write(async (tx) => operation(tx, await tx.credentials.find(parseCredentialId(code))));
  return {
    runWithCredential,
    claimAt: (now) => runWithCredential((tx, credential) => claimCode(tx, credential, "key", null, now)),
  };
}

test("a code expires after 30 minutes", async () => {
  const { claimAt } = await createSetupCodeFixture();

  await expect(claimAt(30 * MINUTE_MS)).rejects.toMatchObject({ code: "ENROLLMENT_EXPIRED" });
});

test("a repeated claim closes the open session only within those 30 minutes", async () => {
  const { runWithCredential, claimAt } = await createSetupCodeFixture();
  const getSessionState = () =>
    runWithCredential(async (tx) => (await tx.sessions.findLatest("agent")).state);
  await claimAt(0);
  await runWithCredential(async (tx, credential) =>
    openSession(tx, credential, { presentedId: "", challenge: await issueChallenge(tx, credential, 0) }, 0),
  );

  await claimAt(30 * MINUTE_MS);
  expect(await getSessionState()).toBe("open");
  await claimAt(29 * MINUTE_MS);
  expect(await getSessionState()).toBe("closed");
});

test("a challenge expires after a minute", async () => {
  const { runWithCredential } = await createSetupCodeFixture();
  const challenge = await runWithCredential((tx, credential) => issueChallenge(tx, credential, 0));

  await expect(
    runWithCredential((tx, credential) =>
      openSession(tx, credential, { presentedId: "", challenge }, MINUTE_MS),
    ),
  ).rejects.toMatchObject({ code: "CONNECTION_CHALLENGE_REQUIRED" });
});

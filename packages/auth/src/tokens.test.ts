import { expect, test } from "vitest";
import { OWNER_TOKEN, openHarness } from "../test/harness";

const REQUEST = { name: "build-bot", scopes: ["read"], profiles: ["claude"] };

const matchUnauthorized = (expectedText) => ({
  code: "UNAUTHORIZED",
  message: expect.stringContaining(expectedText),
});

test("a secret identifies its caller, and no other value authenticates", async () => {
  const { tokens } = await openHarness();
  const { token: secret, ...token } = await tokens.create(REQUEST);

  expect(await tokens.authenticate(OWNER_TOKEN)).toEqual({ kind: "owner" });
  expect(await tokens.authenticate(secret)).toEqual({ kind: "application", token });
  for (const invalidSecret of ["", token.id, token.name, secret.slice(0, -1), `${OWNER_TOKEN} `]) {
    await expect(tokens.authenticate(invalidSecret)).rejects.toMatchObject(
      matchUnauthorized("not recognized"),
    );
  }
});

test("a secret is returned once, and is neither stored nor listed", async () => {
  const { tokens, store } = await openHarness();
  const { token: secret, ...token } = await tokens.create(REQUEST);
  const stored = JSON.stringify(
    await Promise.all(store.read.listRawTables().map(({ readPage }) => readPage(undefined, 100))),
  );

  expect(stored.includes(token.name)).toBe(true);
  expect(stored.includes(secret.slice(-20))).toBe(false);
  expect(await tokens.list()).toEqual([token]);
  expect(token).not.toHaveProperty("hash");
});

test("a token is valid until it expires, and indefinitely if it has no expiry", async () => {
  const { tokens, clock } = await openHarness();
  const expiringToken = await tokens.create({ ...REQUEST, expires: "1h" });
  const permanentToken = await tokens.create({ ...REQUEST, name: "lasting" });

  clock.advance(60 * 60 * 1000 - 1);
  expect((await tokens.authenticate(expiringToken.token)).kind).toBe("application");
  clock.advance(1);
  await expect(tokens.authenticate(expiringToken.token)).rejects.toMatchObject(matchUnauthorized("expired"));
  expect((await tokens.authenticate(permanentToken.token)).token.expiresAt).toBeNull();
});

test.each(["id", "name"])(
  "revoking a token by its %s invalidates it immediately, and frees its name",
  async (field) => {
    const { tokens } = await openHarness();
    const oldToken = await tokens.create(REQUEST);
    await expect(tokens.create(REQUEST)).rejects.toMatchObject({ code: "NAME_TAKEN" });

    await tokens.revoke(oldToken[field]);
    const successor = await tokens.create(REQUEST);

    await expect(tokens.authenticate(oldToken.token)).rejects.toMatchObject(matchUnauthorized("revoked"));
    expect((await tokens.authenticate(successor.token)).token.id).toBe(successor.id);
    expect((await tokens.revoke(REQUEST.name)).id).toBe(successor.id);
  },
);

test("revoking an unknown token is refused", async () => {
  const { tokens } = await openHarness();
  await expect(tokens.revoke("nobody")).rejects.toMatchObject({ code: "NOT_FOUND" });
});

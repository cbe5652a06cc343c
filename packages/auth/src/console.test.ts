import { expect, test } from "vitest";
import { OWNER_TOKEN, openHarness } from "../test/harness";

const SESSION_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

const openSession = async (tokens, secret) => tokens.console.openSession(await tokens.authenticate(secret));

test("a session's links and sessions expire no later than it does", async () => {
  const { tokens, clock } = await openHarness();
  const parent = await openSession(tokens, OWNER_TOKEN);
  clock.advance(SESSION_LIFETIME_MS - 1000);

  const child = await openSession(tokens, parent.token);
  const link = await tokens.console.issueCode(await tokens.authenticate(child.token));
  const grandchild = await tokens.console.openSession(await tokens.console.consumeCode(link.code));

  expect([child, link, grandchild].map(({ expiresAt }) => expiresAt)).toEqual(
    Array(3).fill(parent.expiresAt),
  );
  expect(await tokens.authenticate(grandchild.token)).toMatchObject({ isConsole: true });
  clock.advance(1000);
  await expect(tokens.authenticate(grandchild.token)).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});

test("a consumed link opens no session after its issuer signs out", async () => {
  const { tokens } = await openHarness();
  const { token } = await openSession(tokens, OWNER_TOKEN);
  const { code } = await tokens.console.issueCode(await tokens.authenticate(token));
  const linkCaller = await tokens.console.consumeCode(code);

  await tokens.console.closeSession(token);

  await expect(tokens.console.openSession(linkCaller)).rejects.toMatchObject({ code: "UNAUTHORIZED" });
});

test("a chain has at most 8 sessions", async () => {
  const { tokens } = await openHarness();
  let token = OWNER_TOKEN;
  for (let depth = 1; depth <= 8; depth++) ({ token } = await openSession(tokens, token));

  await expect(openSession(tokens, token)).rejects.toThrow("depth 8, the maximum");
});

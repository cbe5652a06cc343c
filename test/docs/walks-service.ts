import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Config } from "../../apps/service/src/config";
import { startReceiver } from "../harness/receiver";
import type { Walkthroughs } from "./example-runner";
import { walkStartAtLogin } from "./walk-login";

/** Walkthroughs of the pages about configuring and operating the service. */
export const SERVICE_WALKTHROUGHS: Walkthroughs = {
  "docs/start-at-login.md": walkStartAtLogin,

  async "docs/config.md"(runner) {
    runner.firefly.configure(JSON.parse(runner.takeBlock('"profiles"')));

    expect(await runner.type("firefly run --profile upper hello")).toBe("HELLO\n");
  },

  async "docs/notifications.md"(runner) {
    const target = await startReceiver();
    runner.firefly.configure(
      JSON.parse(runner.takeBlock('"notify"', { "https://ntfy.sh/my-secret-topic": target.url })),
    );

    await runner.type("firefly add --profile upper --scratch --name greeting hello");

    expect((await target.take()).body).toContain("greeting");
  },

  async "docs/console.md"(runner) {
    const signInLink = /^http:\/\/127\.0\.0\.1:\d+\/#\S+/;
    expect(await runner.runBlock("firefly panel")).toMatch(signInLink);
    expect((await runner.startInBackground(runner.takeBlock("firefly demo"))).line).toMatch(signInLink);
  },

  async "docs/security.md"(runner) {
    const token = (await runner.runBlock("token create")).trim();

    const { profiles } = await runner.firefly.createClient(token).availability();

    expect(profiles).toMatchObject([{ name: "codex" }]);
  },

  async "docs/backups.md"(runner) {
    await runner.type("firefly run --profile upper hello");

    expect(await runner.runBlock("firefly backup")).toContain("Restored 1 job");
    // Replaces the page's year, which will eventually be in the past.
    await runner.runBlock("firefly archive", { "2030": "2999" });
    expect(readFileSync(join(runner.home, "old-jobs.jsonl"), "utf8")).toContain("HELLO");
  },

  // The example's database does not exist, so this only validates the config with the service's schema.
  async "docs/scaling.md"(runner) {
    expect(Config.safeParse(JSON.parse(runner.takeBlock('"database"'))).error).toBeUndefined();
  },
};

import { beforeAll, describe, expect, test } from "vitest";
import { createFirefly, Machine, startFirefly } from "../../harness";
import { FIREFLY } from "../../harness/firefly";
import { type Edit, NGINX, startNginx } from "../../harness/nginx";
import { getNodePath, HAS_NODE_BUILDS, installNodes } from "../../harness/nodes";
import { reservePort } from "../../harness/ports";

describe.skipIf(!HAS_NODE_BUILDS)("with an older Node", () => {
  beforeAll(installNodes, 600_000);

  test.each([
    { major: 18, best: "sse", flags: [] },
    { major: 20, best: "websocket", flags: ["--experimental-websocket"] },
    { major: 22, best: "websocket", flags: [] },
  ])("each transport works on Node $major, where the best is $best", async ({ major, best, flags }) => {
    const firefly = await startFirefly();
    const machine = new Machine(firefly);
    machine.node = [getNodePath(major), ...flags];
    const modes = { auto: best, websocket: "websocket", sse: "sse", poll: "long_poll", short: "short_poll" };

    const tryMode = async ([name, mode]) => {
      await machine.join(name);
      await firefly.client.send(name, { text: "before" });
      const listener = machine.listen(name, name, "1");
      if (mode === "websocket" && best !== mode) {
        expect(await listener.run).toMatchObject({
          exitCode: 1,
          stderr: expect.stringContaining("Use Node 22"),
        });
        return;
      }
      await listener.waitForMessage("before");
      const { id } = await firefly.client.send(name, { text: "after 🌍" });
      await listener.waitForMessage("after 🌍");

      expect(await machine.json(["reply", name, id, "done"])).toMatchObject({ in_reply_to: id });
      expect(listener).toMatchObject({ modes: [mode], bodies: ["before", "after 🌍"] });
      expect(await listener.stop()).toBe(0);
    };
    await Promise.all(Object.entries(modes).map(tryMode));
  });

  test.each([18, 22])(
    "on Node %i, the firefly command reports the Node version that it needs",
    async (major) => {
      const firefly = await createFirefly();
      firefly.command = [getNodePath(major), FIREFLY];

      const { exitCode, stderr } = await firefly.run(["--version"]);

      expect([exitCode, stderr]).toEqual([
        1,
        expect.stringMatching(/^error: Firefly needs Node 26.10 or later/),
      ]);
    },
  );
});

const shouldSkipNginx = !NGINX && !process.env.FIREFLY_REQUIRE_NGINX;
if (shouldSkipNginx)
  process.stderr.write("\nSKIPPED: the reverse-proxy tests, because nginx is not installed.\n\n");

const NO_UPGRADES: Edit = ["proxy_set_header Upgrade $http_upgrade;", "if ($http_upgrade) { return 403; }"];
const BUFFERING: Edit = ["proxy_buffering off;", "proxy_ignore_headers X-Accel-Buffering;"];

describe.skipIf(shouldSkipNginx)("through the docs' nginx, over TLS", () => {
  async function startBehindNginx(edits) {
    const port = await reservePort();
    const firefly = await startFirefly({ publicOrigin: `https://127.0.0.1:${port}` });
    const machine = new Machine(firefly);
    machine.env.NODE_EXTRA_CA_CERTS = await startNginx(firefly, port, [
      ["http://127.0.0.1:8766", firefly.address.url],
      ...edits,
    ]);
    return { firefly, machine };
  }

  test.each([
    { proxy: "passes upgrades", edits: [], mode: "websocket" },
    { proxy: "refuses upgrades", edits: [NO_UPGRADES], mode: "sse" },
    { proxy: "also buffers streams", edits: [NO_UPGRADES, BUFFERING], mode: "long_poll" },
  ])("a proxy that $proxy results in $mode, and every message arrives", async ({ edits, mode }) => {
    const { firefly, machine } = await startBehindNginx(edits);
    await machine.join("ada");
    const texts = ["before", "during", "x".repeat(60_000), "after"];
    const [before, during, ...later] = texts;

    await firefly.client.send("ada", { text: before });
    const listener = machine.listen("ada");
    await firefly.client.send("ada", { text: during });
    await listener.waitForMessage(during);
    for (const text of later) await firefly.client.send("ada", { text });
    await listener.waitForMessage("after");

    expect(listener.bodies).toStrictEqual(texts);
    expect(listener.modes.at(-1)).toBe(mode);
  });

  test("the invitation's command works, an unknown certificate authority is refused, and the owner's API stays private", async () => {
    const { firefly, machine } = await startBehindNginx([]);
    const { command, origin } = await firefly.client.invite({ name: "ada" });

    expect((await machine.spawn(["sh", "-c", command])).exitCode).toBe(0);

    const withoutCaOptions = { env: { NODE_EXTRA_CA_CERTS: "" } };
    const refused = await machine.run(["peers", command.match(/ join (\S+)/)[1]], withoutCaOptions);
    expect(JSON.parse(refused.stderr).code).toBe("UNTRUSTED_CERTIFICATE");
    const script = `fetch("${origin}/api/agents").then((answer) => console.log(answer.status))`;
    expect((await machine.spawn(["node", "-e", script])).stdout).toBe("404\n");
  });
});

import type { Gate, PlanUsage, Status } from "@firefly/api";
import { isOwnRunner, sanitizeLine, sanitizeText, shortId } from "@firefly/api/client";
import { formatTime, formatTimeAgo } from "./format";
import type { Colorize } from "./style";
import { formatFields } from "./table";

export function formatGate({ name, reason, detail, holdsAll, reopensAt }: Gate): string {
  const end = reopensAt ? `until ${formatTime(reopensAt)}` : "until you run: firefly dispatch resume";
  return sanitizeLine(
    `${name}: closed for ${reason}${detail ? ` (${detail})` : ""}${holdsAll ? ", blocking every job" : ""}, ${end}`,
  );
}

export function formatPlanUsage({ login, windows, reportedAt }: PlanUsage): string {
  const texts = windows.map(
    ({ name, usedPercent, resetsAt }) =>
      `${usedPercent}% of ${name}${resetsAt ? `, resets ${formatTime(resetsAt)}` : ""}`,
  );
  return sanitizeLine(`${login}: ${texts.join("; ")}; reported ${formatTimeAgo(reportedAt)}`);
}

function formatUsageLines({ profiles, usage }: Status): string[] {
  const logins = new Set(
    [...profiles.filter(({ capabilities }) => capabilities.billingReport), ...usage].map(
      ({ login }) => login,
    ),
  );
  return [...logins].map((login) => {
    const report = usage.find((item) => item.login === login);
    return report ? formatPlanUsage(report) : sanitizeLine(`${login}: unknown`);
  });
}

export function formatStatus(status: Status, colorize: Colorize): string {
  const formatLabel = (text: string) => colorize("dim", text);
  const { version, url, pid, managed, startedAt, concurrency, configError, awaitingRestart, unsaved } =
    status;
  const counts = Object.entries(status.jobs).flatMap(([state, count]) =>
    count > 0 ? `${count} ${state}` : [],
  );
  const dispatch = status.gates.find(({ reason }) => reason === "dispatch");
  const gates = status.gates
    .filter((gate) => gate !== dispatch)
    .map((gate) => colorize("yellow", formatGate(gate)));
  const hosts = status.hosts.map((host) => {
    const { name, kind, running } = host;
    const isLocalRunner = isOwnRunner(host, status);
    return `${sanitizeLine(name)}${kind === "local" ? "" : ` (${kind})`}: ${running}${isLocalRunner ? ` of ${concurrency}` : ""} running`;
  });
  const profiles = status.profiles.map(({ name, provider, permissions, problem }) =>
    sanitizeLine(`${name}: ${problem ?? `${provider}, ${permissions}`}`),
  );
  return formatFields([
    [
      formatLabel("Service"),
      `${version} at ${url}, pid ${pid}, started ${formatTimeAgo(startedAt)}${managed ? " on demand" : ""}`,
    ],
    [formatLabel("Machine"), status.machine && `${sanitizeLine(status.machine)}, on PostgreSQL`],
    [
      formatLabel("Dispatch"),
      dispatch
        ? colorize(
            "yellow",
            `paused ${formatTimeAgo(dispatch.closedAt)}. To open it: firefly dispatch resume`,
          )
        : "open",
    ],
    [formatLabel("Gates"), gates.join("\n")],
    [formatLabel("Usage"), formatUsageLines(status).join("\n")],
    [formatLabel("Jobs"), counts.join(", ") || "none unfinished"],
    [
      formatLabel("Disk"),
      unsaved.length > 0 &&
        colorize(
          "red",
          `full or failing. Free some space to save the work of: ${unsaved.map(shortId).join(", ")}`,
        ),
    ],
    [formatLabel("Hosts"), sanitizeText(hosts.join("\n"))],
    [formatLabel("Profiles"), profiles.join("\n")],
    [
      formatLabel("Restart"),
      awaitingRestart.length > 0 && `to apply the edit of ${awaitingRestart.join(", ")}: firefly restart`,
    ],
    [
      formatLabel("Config"),
      configError && colorize("red", `the latest edit is not in use. ${sanitizeText(configError)}`),
    ],
  ]);
}

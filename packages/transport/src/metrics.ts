import { isRefusal } from "@firefly/api";
import { Counter, Gauge, Registry } from "prom-client";
import type { Services } from "./services";

type Sample = [labels: Record<string, string>, value: number];

/**
 * Renders the Prometheus metrics. `eventCounts` holds the number of events per type, across all instances, since this
 * instance started.
 */
export async function collectMetrics(
  { queue, agentApi, service }: Services,
  eventCounts: ReadonlyMap<string, number>,
): Promise<{ text: string; contentType: string }> {
  const registry = new Registry();
  function addMetric(
    MetricClass: typeof Gauge | typeof Counter,
    name: string,
    help: string,
    samples: Sample[] | number,
  ): void {
    const sampleList: Sample[] = typeof samples === "number" ? [[{}, samples]] : samples;
    const labelNames = Object.keys(sampleList[0]?.[0] ?? { none: "" });
    const metric = new MetricClass({ name, help, labelNames, registers: [registry] });
    for (const [labels, value] of sampleList) metric.inc(labels, value);
  }
  const status = await queue
    .status()
    .catch((error) => (isRefusal(error, "UNAVAILABLE") ? undefined : Promise.reject(error)));
  const { user, system } = process.cpuUsage();

  addMetric(Gauge, "firefly_build_info", "The running version.", [[{ version: service.version }, 1]]);
  addMetric(Gauge, "firefly_database_up", "Whether the database responds.", status ? 1 : 0);
  addMetric(
    Gauge,
    "firefly_unsaved_jobs",
    "Jobs whose work this instance has yet to store.",
    queue.unsavedCount,
  );
  addMetric(
    Gauge,
    "firefly_listeners",
    "Agents' streams and waits on this instance.",
    agentApi.listenerCount,
  );
  addMetric(
    Counter,
    "firefly_events_total",
    "Events of all instances since this one started.",
    [...eventCounts].map(([type, count]) => [{ type }, count]),
  );
  addMetric(Counter, "process_cpu_seconds_total", "Processor time.", (user + system) / 1e6);
  addMetric(Gauge, "process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss());
  if (status) {
    const { jobs, gates, hosts } = status;
    addMetric(
      Gauge,
      "firefly_jobs",
      "Jobs in each state but succeeded.",
      Object.entries(jobs).map(([state, count]) => [{ state }, count]),
    );
    addMetric(
      Gauge,
      "firefly_gates_closed",
      "Closed gates.",
      gates.map(({ reason }) => [{ reason }, 1]),
    );
    addMetric(
      Gauge,
      "firefly_hosts",
      "Hosts that are processing the queue.",
      hosts.map(({ kind }) => [{ kind }, 1]),
    );
  }
  return { text: await registry.metrics(), contentType: registry.contentType };
}

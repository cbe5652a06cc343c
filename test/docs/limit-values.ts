import { LIMITS, WIRE_LIMITS } from "@firefly/api";
import { MAX_LOG_MIB } from "../../apps/service/src/log";
import { HEAD_BYTES } from "../../packages/adapters/src/command/output";
import { MAX_PATH_BYTES } from "../../packages/api/src/directories";
import { MAX_ATTENTION_ITEMS } from "../../packages/core/src/rules/attention";
import { STALLED_TICKS } from "../../packages/relay/src/listener";
import { OUTPUT_TAIL_BYTES } from "../../packages/runner/src/shell-step";
import { STDERR_TAIL_BYTES } from "../../packages/system/src/child";
import { MAX_INBOUND_BYTES } from "../../packages/transport/src/wire/agent-socket-server";

export const UNITS = { KiB: 1024, MiB: 1024 * 1024 };

/** The limits that the pages must state, by their names in the code. */
export const VALUES: Record<string, number> = {
  ...LIMITS,
  ...Object.fromEntries(Object.entries(WIRE_LIMITS).map(([name, value]) => [`wire.${name}`, value])),
  logBytes: MAX_LOG_MIB * UNITS.MiB,
  stalledSeconds: STALLED_TICKS * WIRE_LIMITS.heartbeatSeconds,
  START_BYTES: HEAD_BYTES,
  STDERR_KEPT_BYTES: STDERR_TAIL_BYTES,
  AUDITED_BYTES: OUTPUT_TAIL_BYTES,
  MAX_PATH_BYTES,
  MAX_ATTENTION_ITEMS,
  MAX_INBOUND_BYTES,
};

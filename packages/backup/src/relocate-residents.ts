import type { RelocatePath } from "@firefly/core/internal";
import type { Tx } from "@firefly/store";

/** Points the workspace directory of each resident agent at its location in a restored copy. */
export async function relocateResidents(tx: Tx, relocate: RelocatePath): Promise<void> {
  for (const { residentConfig, ...agent } of await tx.agents.list()) {
    if (!residentConfig?.placement.workspaceDir) continue;
    const placement = {
      ...residentConfig.placement,
      workspaceDir: relocate(residentConfig.placement.workspaceDir),
    };
    await tx.agents.update({ ...agent, residentConfig: { ...residentConfig, placement } });
  }
}

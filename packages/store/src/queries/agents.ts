import { and, asc, eq } from "drizzle-orm";
import { type Dialect, placeholder } from "../dialect";
import type { AgentRow } from "../rows";
import { FIXED_AGENT_FIELDS } from "../sqlite/tables";
import { createKeyedQueries } from "./keyed-queries";

export interface AgentQueries {
  insert(agent: AgentRow): Promise<void>;
  update(agent: AgentRow): Promise<void>;
  find(id: string): Promise<AgentRow | undefined>;
  findByHandle(projectId: string, handle: string): Promise<AgentRow | undefined>;
  /** Lists the agents with `handle` in any project. */
  listByHandle(handle: string): Promise<AgentRow[]>;
  listProjects(): Promise<Pick<AgentRow, "projectId" | "project">[]>;
  listResidentIds(): Promise<string[]>;
  /** Ordered by id. */
  listByProject(projectId: string): Promise<AgentRow[]>;
  /** Ordered by project, then name. */
  list(): Promise<AgentRow[]>;
}

export function createAgentQueries(dialect: Dialect): AgentQueries {
  const { db, prepareAll, prepareFirst } = dialect;
  const { agents } = dialect.tables;
  const { insert, find, prepareUpdateExcept } = createKeyedQueries(dialect, agents, "id");
  const selectAgents = () => db.select().from(agents);
  const isInProject = eq(agents.projectId, placeholder("projectId"));
  const findByHandle = prepareFirst(
    selectAgents().where(and(isInProject, eq(agents.handle, placeholder("handle")))),
  );
  const listByProject = prepareAll(selectAgents().where(isInProject).orderBy(asc(agents.id)));
  const listByHandle = prepareAll(selectAgents().where(eq(agents.handle, placeholder("handle"))));
  const listResidents = prepareAll(
    db.select({ id: agents.id }).from(agents).where(eq(agents.kind, "resident")),
  );
  return {
    listByHandle: (handle) => listByHandle({ handle }),
    listProjects: prepareAll(
      db.selectDistinct({ projectId: agents.projectId, project: agents.project }).from(agents),
    ),
    listResidentIds: async () => (await listResidents()).map(({ id }) => id),
    insert,
    update: prepareUpdateExcept(...FIXED_AGENT_FIELDS),
    find: (id) => find({ id }),
    findByHandle: (projectId, handle) => findByHandle({ projectId, handle }),
    listByProject: (projectId) => listByProject({ projectId }),
    list: prepareAll(selectAgents().orderBy(asc(agents.project), asc(agents.handle))),
  };
}

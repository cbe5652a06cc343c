import type { ClientBase, Connection, Submittable } from "pg";

export interface Step {
  sql: string;
  parameters?: (string | null)[];
}

/** A row whose fields are in the wire protocol's text format. */
export type RawRow = (string | null)[];

/** For each connection, the names of its prepared statements, keyed by SQL text. */
const preparedStatementsByConnection = new WeakMap<Connection, Map<string, string>>();

/**
 * Sends many statements in one write and receives one response. pg ends each of its own queries with a Sync, which
 * costs both sides a system call, so this is a custom query class like pg-cursor. After a failure, the connection must
 * be destroyed.
 */
class RoundTrip implements Submittable {
  private readonly results: RawRow[][] = [];
  private rows: RawRow[] = [];

  constructor(
    private readonly steps: readonly Step[],
    private readonly resolve: (results: RawRow[][]) => void,
    readonly handleError: (error: Error) => void,
  ) {}

  submit(connection: Connection): void {
    const statementNames = preparedStatementsByConnection.getOrInsertComputed(connection, () => new Map());
    connection.stream.cork();
    for (const { sql, parameters } of this.steps) {
      let name = statementNames.get(sql);
      if (!name) {
        name = `firefly_${statementNames.size}`;
        statementNames.set(sql, name);
        connection.parse({ name, text: sql, types: [] }, true);
      }
      connection.bind({ statement: name, values: parameters }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleDataRow({ fields }: { fields: RawRow }): void {
    this.rows.push(fields);
  }

  handleCommandComplete(): void {
    this.results.push(this.rows);
    this.rows = [];
  }

  handleReadyForQuery(): void {
    this.resolve(this.results);
  }
}

/** Returns the rows of each step. The first step that fails aborts the rest. */
export function sendRoundTrip(client: ClientBase, steps: readonly Step[]): Promise<RawRow[][]> {
  return new Promise((resolve, reject) => client.query(new RoundTrip(steps, resolve, reject)));
}

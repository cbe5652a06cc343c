import type { Changes } from "@firefly/api";
import type { Dialect } from "../dialect";
import { createKeyedQueries } from "./keyed-queries";

interface Attachments {
  answer: string;
  changes: Changes;
}

export interface AttachmentQueries {
  save<Kind extends keyof Attachments>(job: number, kind: Kind, value: Attachments[Kind]): Promise<void>;
  find<Kind extends keyof Attachments>(job: number, kind: Kind): Promise<Attachments[Kind] | undefined>;
}

export function createAttachmentQueries(dialect: Dialect): AttachmentQueries {
  const { save, find } = createKeyedQueries(dialect, dialect.tables.attachments, "job", "kind");
  return {
    save: (job, kind, value) => save({ job, kind, value }),
    find: async (job, kind) => (await find({ job, kind }))?.value as Attachments[typeof kind] | undefined,
  };
}

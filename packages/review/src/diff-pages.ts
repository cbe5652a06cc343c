import { hash } from "node:crypto";
import { createFieldRefusal, type Diff, type DiffQuery, getTextPage, LIMITS } from "@firefly/api";
import { LRUCache } from "lru-cache";

export type FullDiff = Omit<Diff, "next">;

const CACHE_TTL_MS = 10 * 60 * 1000;
const DIGEST_LENGTH = 16;

/**
 * Splits patches into pages. A cursor includes the digest of its patch, and a multi-page patch is cached, so all pages
 * come from one patch even while the job continues to write.
 */
export class DiffPager {
  private readonly diffsByKey = new LRUCache<string, FullDiff>({
    maxSize: 3 * LIMITS.patchBytes,
    sizeCalculation: ({ patch }) => patch.length,
    ttl: CACHE_TTL_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  async getPage(
    jobId: string,
    { cursor = "0", limit }: DiffQuery,
    readDiff: () => Promise<FullDiff>,
  ): Promise<Diff> {
    const [offset, expectedDigest] = cursor.split("-");
    const cached = this.diffsByKey.get(`${jobId} ${expectedDigest}`);
    const diff = cached ?? (await readDiff());
    const page = getTextPage(diff.patch, offset, Math.min(limit ?? LIMITS.pageChars, LIMITS.pageChars));
    if (expectedDigest === undefined && page.next === null) return { ...diff, next: null };

    const digest = cached ? expectedDigest : hash("sha256", diff.patch).slice(0, DIGEST_LENGTH);
    if (expectedDigest !== undefined && digest !== expectedDigest)
      throw createFieldRefusal(
        "STATE_CONFLICT",
        "cursor",
        "the patch has changed since its first page was read. Read it again from the first page.",
      );
    if (!cached) this.diffsByKey.set(`${jobId} ${digest}`, diff);
    return {
      patch: page.text,
      files: expectedDigest === undefined ? diff.files : [],
      notes: diff.notes,
      next: page.next && `${page.next}-${digest}`,
    };
  }
}

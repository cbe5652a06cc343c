import type { Git } from "./git";

export interface Commit {
  id: string;
  parents: string[];
  subject: string;
}

/** The commits that some branches have and a merge target lacks. */
export class UnmergedCommits {
  private constructor(private readonly commitsById: ReadonlyMap<string, Commit>) {}

  /** Loads the commits that `tips` reach and `target` does not. A tip that does not exist is ignored. */
  static async load(git: Git, tips: readonly string[], target: string): Promise<UnmergedCommits> {
    const input = tips.map((tip) => `${tip}\n`).join("");
    const options = ["--ignore-missing", "--encoding=UTF-8", "--format=%x00%H %P%x00%s%x00"];
    const listing = await git.runForText(["rev-list", ...options, "--stdin", `^${target}`, "--"], { input });
    const commits = listing.matchAll(/\0([^\0]+)\0([^\0]*)\0/g).map(([, ids = "", subject = ""]) => {
      const [id = "", ...parents] = ids.trim().split(" ");
      return [id, { id, parents, subject }] as const;
    });
    return new UnmergedCommits(new Map(commits));
  }

  has(id: string): boolean {
    return this.commitsById.has(id);
  }

  /** Returns the commits that a merge of `tip` would bring, nearest first. */
  listReachable(tip: string): Commit[] {
    const commits: Commit[] = [];
    const ids = new Set([tip]);
    // The loop also visits the ids that it adds.
    for (const id of ids) {
      const commit = this.commitsById.get(id);
      if (!commit) continue;
      commits.push(commit);
      for (const parent of commit.parents) ids.add(parent);
    }
    return commits;
  }

  /** Returns the target's commits on which `tip` builds. */
  listMergeBases(tip: string): string[] {
    const parents = this.listReachable(tip).flatMap((commit) => commit.parents);
    return [...new Set(parents.filter((id) => !this.has(id)))];
  }

  /** Returns the ids of the first-parent chain from `tip` down to, but not including, `base`. */
  listFirstParents(tip: string, base: string): Set<string> {
    const ids = new Set<string>();
    for (let id: string | undefined = tip; id && id !== base; id = this.commitsById.get(id)?.parents[0])
      ids.add(id);
    return ids;
  }
}

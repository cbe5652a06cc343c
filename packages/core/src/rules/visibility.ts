/** An application can see only the jobs it submitted. A null `viewer` is the owner, who can see all jobs. */
export function isVisibleTo(viewer: string | null, { application }: { application: string | null }): boolean {
  return viewer === null || viewer === application;
}

import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import type { Paged } from "../api/queries";
import { ErrorActions } from "./suggested-actions";

interface HeadingProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, actions, children }: HeadingProps & { lead?: ReactNode }): ReactNode {
  return (
    <>
      <title>{`${title} · Firefly`}</title>
      <header className="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <div className="lead">{lead}</div>}
        </div>
        <div className="actions">{actions}</div>
      </header>
      {children}
    </>
  );
}

export function Section({ title, count, actions, children }: HeadingProps & { count?: number }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <header className="section-head">
        <h2 id={id}>{title}</h2>
        {Boolean(count) && <span className="count">{count}</span>}
        <div className="actions">{actions}</div>
      </header>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Loading(): ReactNode {
  return (
    <p className="empty loading" role="status">
      Loading…
    </p>
  );
}

export function ErrorMessage({
  error,
  children,
}: {
  error: Pick<Error, "message"> | null;
  children?: ReactNode;
}): ReactNode {
  return (
    error && (
      <p className="problem" role="alert">
        {error.message} <ErrorActions error={error} /> {children}
      </p>
    )
  );
}

interface QueryLoaderProps<Data> {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch(): unknown };
  children(data: Data): ReactNode;
}

/** Loaded data stays on the page after a failed refetch, as does anything that the user has typed into it. */
export function QueryLoader<Data>({
  query: { data, error, refetch },
  children,
}: QueryLoaderProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  return (
    <ErrorMessage error={error}>
      <button type="button" onClick={() => refetch()}>
        Try again
      </button>
    </ErrorMessage>
  );
}

export function Rows<Item>({
  items,
  empty,
  children,
}: {
  items: readonly Item[];
  empty: ReactNode;
  children(item: Item): ReactNode;
}): ReactNode {
  return items.length === 0 ? <Empty>{empty}</Empty> : <ul className="rows">{items.map(children)}</ul>;
}

export function LoadMoreButton({
  query,
  label = "Show older",
}: {
  query: Paged<unknown>;
  label?: string;
}): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <button
      type="button"
      className="more"
      disabled={query.isFetchingNextPage}
      onClick={() => query.fetchNextPage()}
    >
      {label}
    </button>
  );
}

/** Shows labels and values, omitting the entries that have no value. */
export function DefinitionList({ entries }: { entries: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="definition-list">
      {Object.entries(entries).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

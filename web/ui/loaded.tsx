import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { isRefusal } from './errors.ts';
import { ErrorNotice } from './notice.tsx';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; isFetching: boolean; refetch: () => unknown };
  /** Shown in place of the children when `isEmpty` says so; by default, for an empty array. */
  empty?: ReactNode;
  isEmpty?: (data: Data) => boolean;
  children: (data: Data) => ReactNode;
}

/** Gives a query its loading, error and empty states. A failed refresh keeps what is on screen, typed text included. */
export function Loaded<Data>({ query, empty, isEmpty = isEmptyArray, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return empty && isEmpty(query.data) ? empty : children(query.data);
  if (!query.error) return <Loading />;
  const retry = !isRefusal(query.error) && (
    <Button size="small" busy={query.isFetching} onClick={() => query.refetch()}>
      Try again
    </Button>
  );
  return (
    <div className="query-state">
      <ErrorNotice error={query.error} action={retry} />
    </div>
  );
}

const isEmptyArray = (data: unknown) => Array.isArray(data) && data.length === 0;

export function Loading({ children = 'Loading…' }: { children?: ReactNode }) {
  return (
    <div className="loading" role="status">
      <span className="spinner" aria-hidden />
      {children}
    </div>
  );
}

export function Empty({ title, action, children }: { title: string; action?: ReactNode; children?: ReactNode }) {
  return (
    <div className="empty">
      <p className="empty-title">{title}</p>
      {children && <div className="muted">{children}</div>}
      {action}
    </div>
  );
}

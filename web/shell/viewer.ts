import { useQuery } from '@tanstack/react-query';
import { api } from '#web/api';

/** Not asked again unprompted: finding that the session has ended would take away a half-written form. */
export const useViewerQuery = () => useQuery(api.accounts.me.queryOptions({ staleTime: Number.POSITIVE_INFINITY }));

/** Who is signed in: null for a visitor, undefined until that is known. */
export const useViewer = () => useViewerQuery().data?.me;

/** The signed-in person, on a page that is not public. */
export function useMe() {
  const me = useViewer();
  if (!me) throw new Error('useMe needs a page that asks for a sign-in.');
  return me;
}

export const signInPath = (next: string) => `/sign-in?${new URLSearchParams({ next })}`;

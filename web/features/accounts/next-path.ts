import { useSearchParams } from 'react-router';

/** Where to go afterwards. Anyone can write such a link, so only a page of this site counts. */
export function useNextPath(): string | undefined {
  const [search] = useSearchParams();
  const next = search.get('next') ?? '/';
  if (!URL.canParse(next, location.origin)) return undefined;
  const url = new URL(next, location.origin);
  if (url.origin !== location.origin || url.pathname.startsWith('//')) return undefined;
  return ['/', '/sign-in'].includes(url.pathname) ? undefined : url.pathname + url.search;
}

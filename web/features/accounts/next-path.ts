import { useSearchParams } from 'react-router';

/** Where to go afterwards. Anyone can write such a link, so only a page of this site counts. */
export function useNextPath(): string | undefined {
  const [search] = useSearchParams();
  const url = URL.parse(search.get('next') ?? '/', location.origin);
  if (url?.origin !== location.origin || url.pathname.startsWith('//')) return undefined;
  return ['/', '/sign-in'].includes(url.pathname) ? undefined : url.pathname + url.search;
}

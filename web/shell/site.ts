import { useQuery } from '@tanstack/react-query';
import { api } from '#web/api';

/** What kind of installation this is. It cannot change while a page is open. */
export const useSite = () => useQuery(api.accounts.site.queryOptions({ staleTime: 'static' })).data;

import routes from 'virtual:contract-routes';
import { createORPCClient } from '@orpc/client';
import type { ContractRouterClient, InferContractRouterOutputs } from '@orpc/contract';
import type { JsonifiedClient, JsonifiedValue } from '@orpc/openapi-client';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import { createTanstackQueryUtils } from '@orpc/tanstack-query';
import { MutationCache, QueryClient } from '@tanstack/react-query';
import type { Contract } from '#core/contract';
import { isRefusal } from '#web/ui';

/** Answers as they arrive, with each Date as ISO text: `Outputs['teams']['members']`. */
export type Outputs = JsonifiedValue<InferContractRouterOutputs<Contract>>;

/** Plain calls: `await client.teams.create({ kind, name })`. */
export const client: JsonifiedClient<ContractRouterClient<Contract>> = createORPCClient(
  new OpenAPILink(routes, { url: `${location.origin}/api` }),
);

/** Options for `useQuery` and `useMutation`: `api.teams.members.queryOptions({ input })`. */
export const api = createTanstackQueryUtils(client);

export const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, a request should fail and say so, not wait in silence.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    // Any change may show on any part of the page. Autosaves and previews opt out with `meta: { refresh: false }`.
    onSuccess(_data, _input, _result, mutation) {
      if (mutation.meta?.refresh !== false) void refresh();
    },
  }),
});

/** Loads again whatever is on screen. */
export const refresh = (): Promise<void> => queryClient.invalidateQueries();

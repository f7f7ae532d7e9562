import { id } from '#core/contract/values';
import { found } from '#core/platform/refusal';
import { exportShortlist } from '#core/review';
import { requireActor } from '../admit.ts';
import type { RawRoute } from '../raw-route.ts';

export default [
  {
    access: 'team',
    method: 'GET',
    path: '/api/briefs/{briefId}/shortlist.csv',
    summary: 'Download the shortlist as CSV',
    async handle({ deps, actor, response }, params) {
      const briefId = found(id.safeParse(params.briefId).data, 'brief');
      const { name, csv } = await exportShortlist(deps, requireActor(actor), { briefId });
      response.attachment(name).send(csv);
    },
  },
] satisfies RawRoute[];

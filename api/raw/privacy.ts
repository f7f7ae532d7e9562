import { pipeline } from 'node:stream/promises';
import { exportData } from '#core/privacy';
import { requireActor } from '../admit.ts';
import type { RawRoute } from '../raw-route.ts';

export default [
  {
    access: 'user',
    method: 'GET',
    path: '/api/me/export.json',
    summary: 'Download everything that is held for you and your teams',
    async handle({ deps, actor, response }) {
      const pieces = await exportData(deps, requireActor(actor));
      await pipeline(pieces, response.attachment('faircue-export.json')).catch((error) => {
        if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      });
    },
  },
] satisfies RawRoute[];

import { z } from 'zod';
import { defineSettings, port } from './define.ts';

export const operationsSettings = defineSettings({
  title: 'Operations',
  shape: {
    LEDGER_FILE: z
      .string()
      .optional()
      .describe(
        'Where workers log unsubscribes, complaints, deletions and suspensions, for `faircue restore` to apply again. ' +
          'Keep it on another disk than the database. Production needs it.',
      ),
    METRICS_PORT: port
      .optional()
      .describe('Serves Prometheus metrics at `/metrics` on this port, apart from the site.'),
    METRICS_HOST: z.string().default('127.0.0.1').describe('The address that the metrics are served on.'),
  },
  productionFaults: ({ LEDGER_FILE }) => (LEDGER_FILE ? [] : ['LEDGER_FILE must name a file that workers can write']),
});

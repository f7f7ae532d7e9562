import { z } from 'zod';
import { defineJob } from '#core/platform/job';

const schema = z.object({ importId: z.uuid() });

export const checkImportJob = defineJob({ name: 'check-import', queue: 'slow', schema });
export const applyImportJob = defineJob({ name: 'apply-import', queue: 'slow', schema });

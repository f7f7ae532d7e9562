import { z } from 'zod';
import { defineJob } from '#core/platform/job';

export const handleInboundMailJob = defineJob({
  name: 'handle-inbound-mail',
  schema: z.object({ inboundMailId: z.uuid() }),
});

import { z } from 'zod';
import { defineJob } from '#core/platform/job';

/** Some teams are in `teams_to_rematch`. It waits on the slow queue, so that a new brief never waits behind it. */
export const rematchTeamsJob = defineJob({ name: 'rematch-teams', queue: 'slow', schema: z.object({}), attempts: 100 });

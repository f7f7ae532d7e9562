import type { WorkerOptions } from 'bullmq';
import type { Config } from '#core/platform/config';
import type { QueueName } from '#core/platform/job';

export function queueOptions(_config: Config): Record<QueueName, Pick<WorkerOptions, 'concurrency' | 'limiter'>> {
  return {
    codes: { concurrency: 4 },
    mail: { concurrency: 8 },
    work: { concurrency: 8 },
    slow: { concurrency: 2 },
  };
}

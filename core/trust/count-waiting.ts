import { sql } from 'kysely';
import type { Deps } from '#core/platform/deps';

export type Waiting = Record<'profiles' | 'texts' | 'reports', number>;

export function countWaiting(deps: Deps): Promise<Waiting> {
  return deps.db
    .selectNoFrom([
      sql<number>`(select count(*) from supervisor_profiles where state = 'pending')`.as('profiles'),
      sql<number>`(select count(*) from holds where state = 'waiting')`.as('texts'),
      sql<number>`(select count(*) from reports where closed_at is null)`.as('reports'),
    ])
    .executeTakeFirstOrThrow();
}

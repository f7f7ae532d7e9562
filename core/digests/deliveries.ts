import type { Deps } from '#core/platform/deps';

export type Delivery = NonNullable<Awaited<ReturnType<typeof findDelivery>>>;

/** A delivery stops counting once its recipient leaves the team, so an old mail cannot pitch in the team's name. */
function selectDeliveries({ db }: Deps) {
  return db
    .selectFrom('deliveries')
    .innerJoin('memberships', (join) =>
      join.onRef('memberships.teamId', '=', 'deliveries.teamId').onRef('memberships.userId', '=', 'deliveries.userId'),
    )
    .innerJoin('users', 'users.id', 'deliveries.userId')
    .selectAll('deliveries')
    .select('users.email');
}

/** `email` is the recipient's address today, which may not be the one that the mail went to. */
export async function findDelivery(deps: Deps, deliveryId: string) {
  return (await selectDeliveries(deps).where('deliveries.id', '=', deliveryId).executeTakeFirst()) ?? null;
}

/** The briefs of one digest. A brief is there twice if it went to two of the recipient's teams. */
export function deliveriesOfMail(deps: Deps, mailId: string): Promise<Delivery[]> {
  return selectDeliveries(deps).where('mailId', '=', mailId).orderBy('deliveries.id').execute();
}

import { json } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { before, DAY } from '#core/platform/time';

/** A mail as it was sent. `text` spells out every link, and is null for a secret, and once it has expired. */
export async function findSentMail(deps: Deps, mailId: string) {
  const mail = await deps.db
    .selectFrom('mails')
    .select(['id', 'kind', 'address', 'userId', 'data', 'subject', 'text'])
    .where('id', '=', mailId)
    .executeTakeFirst();
  return mail ?? null;
}

/** Old mail loses its words. Its row stays for the confirmation page, unless it belongs to no account. */
export async function expireMail(deps: Deps): Promise<void> {
  const cutoff = before(deps.now(), deps.config.MAIL_KEEP_DAYS * DAY);
  await deps.db
    .deleteFrom('mails')
    .where('createdAt', '<', cutoff)
    .where('userId', 'is', null)
    .where('state', 'not in', ['queued', 'sending'])
    .execute();
  await deps.db
    .updateTable('mails')
    .set({ subject: null, text: null, data: json({}) })
    .where('createdAt', '<', cutoff)
    .where('text', 'is not', null)
    .where('state', 'not in', ['queued', 'sending'])
    .execute();
}

/** Removes every trace of an address, including mail sent to it before it had an account. */
export async function forgetAddress(deps: Deps, address: string): Promise<void> {
  await deps.db.deleteFrom('mails').where('address', '=', address).execute();
  await deps.db.deleteFrom('suppressions').where('address', '=', address).execute();
}

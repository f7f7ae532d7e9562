import { z } from 'zod';
import { defineMail, fitsWhenEncoded, type MailKind, queueMail, renderMail } from '#core/mail';
import type { Config } from '#core/platform/config';
import { digestContent } from '../digest-content.tsx';
import { EXAMPLE_DIGEST } from '../example-digest.ts';
import { type Digest, loadDigest } from '../load-digest.ts';

/** Gmail cuts a mail off near 102 KB. This leaves room for the headers under a limit of 80. */
const MOST_BYTES = 76_000;
const MOST_BRIEFS = 12;

const digest: MailKind<object> = defineMail({
  kind: 'digest',
  lane: 'digest',
  // Its briefs are the deliveries that name it.
  schema: z.object({}),

  async compose(deps, _data, mail) {
    const whole = await loadDigest(deps, mail);
    if (!whole) return null;
    const { count, content } = fitInOneMail(deps.config, whole, mail.code);
    const overflow = whole.items.slice(count).map((item) => item.deliveryId);
    const nextId = overflow.length > 0 && (await queueMail(deps, digest, { to: mail, data: {} }));
    if (nextId) await deps.db.updateTable('deliveries').set({ mailId: nextId }).where('id', 'in', overflow).execute();
    return content;
  },

  preview: (config) => digestContent(config, EXAMPLE_DIGEST),
});
export default digest;

/** The rest follow at once in a further mail. One brief always fits, since its longer texts are clipped. */
function fitInOneMail(config: Config, whole: Digest, code: string) {
  for (let count = Math.min(whole.items.length, MOST_BRIEFS); ; count--) {
    const content = digestContent(config, { ...whole, items: whole.items.slice(0, count) });
    if (count === 1) return { count, content };
    const { html, text } = renderMail(config, content, code);
    if (fitsWhenEncoded([html, text], MOST_BYTES)) return { count, content };
  }
}

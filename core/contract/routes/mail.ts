import { z } from 'zod';
import { route } from '../route.ts';
import { line } from '../values.ts';

export const mail = {
  confirm: route('public', 'GET', '/mail-confirmation', 'Say whether, and when, we sent the mail with this code')
    .input(z.object({ code: line(60) }))
    .output(z.object({ sentAt: z.date().nullable() })),
  previews: route('operator', 'GET', '/mail-previews', 'List every kind of mail, filled with invented data').output(
    z.array(z.object({ kind: z.string(), subject: z.string(), text: z.string() })),
  ),
};

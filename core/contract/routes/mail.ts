import { z } from 'zod';
import { route } from '../route.ts';
import { line } from '../values.ts';

export const mail = {
  confirm: route('public', 'GET', '/mail-codes/{code}', 'Say whether, and when, we sent the mail with this code')
    .input(z.object({ code: line(60) }))
    .output(z.object({ sentAt: z.date().nullable() })),
};

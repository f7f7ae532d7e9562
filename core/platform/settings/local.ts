import { z } from 'zod';
import { defineSettings, whole } from './define.ts';

/** Read before the services start, and so apart from the other groups. */
export const localSettings = defineSettings({
  title: 'Local mode',
  shape: {
    FAIRCUE_HOME: z
      .string()
      .optional()
      .describe('The folder for local data. If unset, `~/.local/share/faircue`, or `/var/lib/faircue` for root.'),
    FAIRCUE_CACHE: z
      .string()
      .optional()
      .describe('The folder for installed programs. If unset, `~/.cache/faircue`, or `/var/cache/faircue` for root.'),
    MAILPIT_PORT: whole(1, 65_535).default(8025).describe("The port of Mailpit's web page and API."),
  },
});

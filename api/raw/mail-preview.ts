import { found } from '#core/platform/refusal';
import { mailPreviews } from '../mail-previews.ts';
import type { RawRoute } from '../raw-route.ts';

export default [
  {
    access: 'operator',
    method: 'GET',
    path: '/api/mail-previews/{kind}',
    summary: "Show a kind of mail's HTML part, filled with invented data",
    async handle({ deps, response }, { kind }) {
      const { html } = found(
        mailPreviews(deps.config).find((preview) => preview.kind === kind),
        'kind of mail',
      );
      // Mail needs the inline styles that the site's own policy forbids.
      response.set('Content-Security-Policy', "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'");
      response.type('html').send(html);
    },
  },
] satisfies RawRoute[];

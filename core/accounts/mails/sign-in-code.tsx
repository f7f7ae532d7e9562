import { z } from 'zod';
import { instant } from '#core/contract/values';
import { Code, type Content, defineMail, Heading, Note, Text } from '#core/mail';
import { after, HOUR } from '#core/platform/time';
import { CODE_MINUTES, issueCode } from '../codes.ts';

export default defineMail({
  kind: 'sign-in-code',
  lane: 'code',
  secret: true,
  schema: z.object({ askedAt: instant }),
  async compose(deps, { askedAt }, { address }) {
    // After a long outage, nobody is waiting for it any more.
    if (after(new Date(askedAt), HOUR) < deps.now()) return null;
    return content(await issueCode(deps, address));
  },
  preview: () => content('204816'),
});

function content(code: string): Content {
  return {
    subject: `${code} is your Faircue code`,
    body: (
      <>
        <Heading>Your sign-in code</Heading>
        <Code>{code}</Code>
        <Text>Type it on the page where you asked for it. It works once, for {CODE_MINUTES} minutes.</Text>
        <Note>
          Nobody from Faircue will ever ask you for this code. If you did not ask for it, you can ignore this mail.
        </Note>
      </>
    ),
  };
}

import { z } from 'zod';
import { Button, type Content, defineMail, Facts, Heading, Note, queueMails } from '#core/mail';
import type { Config } from '#core/platform/config';
import type { Deps } from '#core/platform/deps';
import { MINUTE } from '#core/platform/time';
import { countWaiting, type Waiting } from '../count-waiting.ts';

/** A held brief may be urgent, and a flood of reports should still make one mail. */
const GATHER = 10 * MINUTE;

function content(config: Config, { profiles, texts, reports }: Waiting): Content {
  const rows = [
    { label: 'Held texts', value: String(texts) },
    { label: 'Reports', value: String(reports) },
    { label: 'Profiles to verify', value: String(profiles) },
  ];
  return {
    subject: `${profiles + texts + reports} waiting in the operator’s queue`,
    body: (
      <>
        <Heading>The queue needs you</Heading>
        <Facts rows={rows} />
        <Button href={`${config.PUBLIC_URL}/operator`}>Open the queue</Button>
      </>
    ),
    footer: <Note>You get this because you are an operator of this site.</Note>,
  };
}

const queueWaitingMail = defineMail({
  kind: 'queue-waiting',
  lane: 'notice',
  schema: z.object({}),
  async compose(deps) {
    const waiting = await countWaiting(deps);
    return Object.values(waiting).some((count) => count > 0) ? content(deps.config, waiting) : null;
  },
  preview: (config) => content(config, { profiles: 2, texts: 1, reports: 0 }),
});
export default queueWaitingMail;

export async function alertOperators(deps: Deps): Promise<void> {
  const sendAt = new Date(Math.ceil(deps.now().getTime() / GATHER) * GATHER);
  const operators = await deps.db
    .selectFrom('users')
    .select(['id', 'email'])
    .where('isOperator', '=', true)
    .orderBy('id')
    .execute();
  const letters = operators.map(({ id, email }) => ({
    to: { address: email, userId: id },
    data: {},
    key: `${id} ${sendAt.toISOString()}`,
  }));
  await queueMails(deps, queueWaitingMail, letters, sendAt);
}

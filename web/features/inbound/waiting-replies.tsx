import { useQuery } from '@tanstack/react-query';
import { api } from '#web/api';
import { ButtonLink, LocalTime, Notice } from '#web/ui';

/** The signed-in person's replies by mail that have not been passed on, because we need a word from them. */
export function WaitingReplies() {
  const { data = [] } = useQuery(api.inbound.waiting.queryOptions());
  return data.map(({ token, state, sender, receivedAt }) => (
    <Notice
      key={token}
      tone="warning"
      title={state === 'held' ? 'A reply waits for you to confirm it' : 'A reply waits for you to choose its brief'}
      action={
        <ButtonLink size="small" to={`/replies/${token}`}>
          Open the reply
        </ButtonLink>
      }
    >
      From {sender || 'an unnamed sender'}, <LocalTime value={receivedAt} format="relative" />.
    </Notice>
  ));
}

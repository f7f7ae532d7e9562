import { useMutation, useQuery } from '@tanstack/react-query';
import { api } from '#web/api';
import { Button, ErrorNotice, Notice, toast } from '#web/ui';

/** Shows nothing unless a bounce or a complaint has stopped this person's mail. */
export function SuppressionNotice() {
  const reason = useQuery(api.digests.settings.queryOptions()).data?.suppressedFor;
  const allow = useMutation(
    api.digests.allowMail.mutationOptions({ onSuccess: () => toast('We will mail you again.') }),
  );
  if (!reason) return null;
  return (
    <>
      <Notice
        tone="warning"
        title="We have stopped mailing you"
        action={
          <Button size="small" busy={allow.isPending} onClick={() => allow.mutate({})}>
            Mail me again
          </Button>
        }
      >
        {reason === 'complaint'
          ? 'One of our mails was marked as spam.'
          : 'Your mail server said that this address does not exist.'}{' '}
        You get sign-in codes, but no digests, receipts or outcomes.
      </Notice>
      <ErrorNotice error={allow.error} />
    </>
  );
}

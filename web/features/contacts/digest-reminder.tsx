import { useQuery } from '@tanstack/react-query';
import { api } from '#web/api';
import { ButtonLink, Notice } from '#web/ui';

/** Joining a list is the team's consent to be invited. Getting mail is each member's own choice. */
export function DigestReminder() {
  const { data } = useQuery(api.digests.settings.queryOptions());
  if (!data || data.subscription?.subscribed) return null;
  const action = (
    <ButtonLink size="small" variant="primary" to="/settings/mail">
      Ask for digests
    </ButtonLink>
  );
  return (
    <Notice tone="warning" title="We are not emailing you briefs" action={action}>
      Until you ask for digests, invitations appear only on this site.
    </Notice>
  );
}

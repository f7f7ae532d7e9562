import { type Actor, requireOperator } from '#core/accounts';
import { loadPublicBrief, type PublishedBrief } from '#core/briefs';
import { isMailable } from '#core/digests';
import { explainMiss } from '#core/matching';
import type { Deps } from '#core/platform/deps';
import { found } from '#core/platform/refusal';
import { loadSupervisors } from '#core/trust';
import { mailSteps } from './explain-mail.ts';
import { type Recipient, recipientSteps, turnSteps } from './explain-recipient.ts';
import { fine, type Step, stop } from './step.ts';

interface Question {
  email: string;
  briefId: string;
}

/** Follows one brief towards one person, for each of their catalogues, and says where it got to. */
export async function explainDelivery(deps: Deps, actor: Actor, { email, briefId }: Question) {
  requireOperator(actor);
  const brief = found(await loadPublicBrief(deps, briefId), 'brief');
  const user = await deps.db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst();
  if (!user) return [{ teamId: null, team: null, steps: [stop('No account has this address.')] }];

  const teams = await deps.db
    .selectFrom('teams')
    .innerJoin('memberships', 'memberships.teamId', 'teams.id')
    .select(['id', 'name'])
    .where('userId', '=', user.id)
    .where('kind', '=', 'artist')
    .orderBy('name')
    .execute();
  if (teams.length === 0) return [{ teamId: null, team: null, steps: [stop('This account is in no artist team.')] }];
  return Promise.all(
    teams.map(async ({ id, name }) => ({
      teamId: id,
      team: name,
      steps: await follow(deps, brief, { userId: user.id, teamId: id, email }),
    })),
  );
}

async function follow(deps: Deps, brief: PublishedBrief, recipient: Recipient): Promise<Step[]> {
  const offer = await offerStep(deps, brief, recipient);
  const mails = await mailSteps(deps, brief.id, recipient);
  // What has changed since a digest was made says nothing about that digest.
  if (mails.isSettled) return [...(offer.state === 'fine' ? [offer] : []), ...mails.steps];

  const steps = [offer, ...mails.steps, ...(await recipientSteps(deps, recipient)), await briefStep(deps, brief)];
  if (steps.some(({ state }) => state === 'stop')) return steps;
  if (await isMailable(deps, { ...recipient, briefId: brief.id })) {
    return [...steps, ...(await turnSteps(deps, recipient, brief))];
  }
  const causes = "the team's brief filters, its archived tracks, or its standing with the supervisor";
  return [...steps, stop(`It is now ruled out by ${causes}.`)];
}

async function offerStep(deps: Deps, brief: PublishedBrief, { teamId }: Recipient): Promise<Step> {
  const invitation = await deps.db
    .selectFrom('invitations')
    .select('teamId')
    .where('briefId', '=', brief.id)
    .where('teamId', '=', teamId)
    .executeTakeFirst();
  if (invitation) return fine('The supervisor invited this team.');
  const { matched, reason } = await explainMiss(deps, brief.id, teamId);
  return matched ? fine(reason) : stop(reason);
}

async function briefStep(deps: Deps, { state, closedAt, authorId }: PublishedBrief): Promise<Step> {
  if (state === 'withdrawn') return stop('The brief was withdrawn.', closedAt);
  if (state !== 'open') return stop('The brief has closed.', closedAt);
  const supervisors = await loadSupervisors(deps, authorId ? [authorId] : []);
  return supervisors.size > 0 ? fine('The brief is open.') : stop("The brief's author is not verified at present.");
}

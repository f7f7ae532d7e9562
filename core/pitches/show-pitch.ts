import type { Actor } from '#core/accounts';
import { loadPublicRevision } from '#core/briefs';
import type { PitchDetail } from '#core/contract/artist-view';
import { changedTerms } from '#core/contract/brief-words';
import { rightsStatement } from '#core/contract/pitch';
import type { Deps } from '#core/platform/deps';
import { lapsesAt } from './admission.ts';
import { loadOwnPitch } from './own-pitch.ts';
import { loadShownBrief } from './shown-brief.ts';
import { selectToldEvents } from './told-events.ts';

export async function showPitch(deps: Deps, actor: Actor, { pitchId }: { pitchId: string }): Promise<PitchDetail> {
  const pitch = await loadOwnPitch(deps, actor, pitchId);
  const { brief, supervisor, name } = await loadShownBrief(deps, pitch.briefId);
  const { content } = brief;
  const pitchedTo = supervisor && (await loadPublicRevision(deps, pitch.revisionId));
  const track = await deps.db
    .selectFrom('tracks')
    .select(rightsStatement.keyof().options)
    .where('id', '=', pitch.trackId)
    .executeTakeFirst();
  return {
    ...pitch,
    briefName: name,
    rightsConfirmed: pitch.rights !== null,
    catalogueRights: track ?? null,
    supervisor,
    needsOneStop: content.rights.oneStop,
    changedTerms: pitchedTo ? changedTerms(pitchedTo, content, content.timeZone) : [],
    decisionDate: new Date(content.decisionDate),
    lapsesAt: lapsesAt(brief),
    timeline: await selectToldEvents(deps).where('pitchId', '=', pitchId).execute(),
  };
}

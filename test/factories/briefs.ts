import { loadBrief } from '#core/briefs';
import { after, DAY } from '#core/platform/time';

/** A brief as the form would send it. `sound` is merged, so a test gives only the parts that it cares about. */
export function briefContent(app, { sound = {}, ...overrides } = {}) {
  return {
    title: 'Warm folk for a bakery ad',
    projectType: 'ad',
    fee: { kind: 'paid', min: 3000, max: 3000, currency: 'USD', basis: 'all-in' },
    deadline: after(app.deps.now(), 5 * DAY).toISOString(),
    timeZone: 'Europe/London',
    ...overrides,
    sound: {
      text: 'Warm folk with acoustic guitar.',
      items: ['warm', 'folk', 'acoustic guitar'].map((term) => ({ term, need: 'prefer' })),
      ...sound,
    },
  };
}

/** Publishes through the API as a verified supervisor, and returns the brief's row with its `content`. No job has run yet. */
export async function publishBrief(app, supervisor, overrides = {}) {
  const { briefId } = await supervisor.api.briefs.create({ teamId: supervisor.teamId });
  await supervisor.api.briefs.publish({ briefId, content: briefContent(app, overrides) });
  return loadBrief(app.deps, briefId);
}

export async function amendBrief(app, supervisor, brief, changes) {
  await supervisor.api.briefs.publish({ briefId: brief.id, content: { ...brief.content, ...changes } });
  return loadBrief(app.deps, brief.id);
}

import { mentions } from '#core/contract/confidential';
import type { Deps } from '#core/platform/deps';
import { Refusal } from '#core/platform/refusal';
import { loadBrief } from './own-brief.ts';

/** Refuses a message to an artist that names the brief's confidential project. */
export async function keepConfidential(deps: Deps, briefId: string, text: string, field?: string): Promise<void> {
  const content = (await loadBrief(deps, briefId))?.content;
  if (content?.confidential && content.projectName && mentions(text, content.projectName)) {
    throw new Refusal(
      'invalid',
      'This names the confidential project, and the artist would see it. Take the name out.',
      field,
    );
  }
}

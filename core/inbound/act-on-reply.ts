import { type LinkOutcome, MOST_LINKS } from '#core/contract/reply';
import { submitPitch } from '#core/pitches';
import type { Deps } from '#core/platform/deps';
import type { Addressee } from './addressee.ts';
import { type Choice, loadChoices } from './brief-choices.ts';
import { chooseBriefs, noteFor } from './choose-brief.ts';
import notPitched from './mails/not-pitched.tsx';
import turnedBack from './mails/reply-turned-back.tsx';
import { sendNotice } from './notify.ts';
import type { Problem } from './problems.ts';
import { linksOf, textOf } from './reading/read-reply.ts';
import { type StoredReply, setState } from './stored-reply.ts';

/** What makes a reply useless whoever sent it, so that nobody is asked to confirm it first. */
export function problemOf({ purpose, reply }: Pick<StoredReply, 'purpose' | 'reply'>): Problem | null {
  if (purpose === 'thread') return textOf(reply.lines) ? null : 'empty-message';
  const { length } = linksOf(reply.lines);
  if (length > MOST_LINKS) return 'too-many-links';
  if (length > 0) return null;
  return reply.attachments.length ? 'attachment-only' : 'no-link';
}

export async function turnBack(deps: Deps, mail: StoredReply, to: Addressee, reason: string): Promise<void> {
  await setState(deps, mail.id, 'turned-back', { reason });
  await sendNotice(deps, turnedBack, mail, to, reason);
}

/** Carries out a reply that is known to be the addressee's own. Returns whether we must ask which brief it is for. */
export async function actOnReply(deps: Deps, mail: StoredReply, to: Addressee): Promise<{ mustAsk: boolean }> {
  const choices = await loadChoices(deps, mail);
  const addressed = choices.find(({ deliveryId }) => deliveryId === mail.targetId);
  const chosen = chooseBriefs(mail.reply, choices, addressed);
  if (chosen) await pitchLinks(deps, mail, to, choices, chosen);
  else if (!choices.some(({ open }) => open)) await turnBack(deps, mail, to, 'no-brief');
  else {
    await setState(deps, mail.id, 'asking');
    return { mustAsk: true };
  }
  return { mustAsk: false };
}

/** `chosen` has a delivery for each link, or null to leave the link out. A pitch that is received sends its own receipt. */
export async function pitchLinks(
  deps: Deps,
  mail: StoredReply,
  to: Addressee,
  choices: Choice[],
  chosen: (string | null)[],
) {
  const outcomes: LinkOutcome[] = [];
  let untold = false;
  // Each pitch locks its brief, so two replies take their locks in the same order.
  for (const choice of choices.toSorted((one, other) => one.briefId.localeCompare(other.briefId))) {
    const links = linksOf(mail.reply.lines).filter((_, at) => chosen[at] === choice.deliveryId);
    if (links.length === 0) continue;
    const results = await submitPitch(deps, choice, {
      briefId: choice.briefId,
      source: 'mail',
      links: links.map((url) => ({ url })),
      note: noteFor(mail.reply.lines, choice, links, choices) || null,
      receivedAt: mail.receivedAt,
    });
    outcomes.push(...results.map(({ url, outcome }) => ({ url, outcome, briefId: choice.briefId })));
    untold ||= results.every(({ outcome }) => outcome !== 'received');
  }
  await setState(deps, mail.id, 'pitched', { outcomes });
  if (untold) await sendNotice(deps, notPitched, mail, to, outcomes.map(({ outcome }) => outcome).sort()[0] ?? '');
}

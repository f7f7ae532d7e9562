import type { Config } from '#core/platform/config';
import { readToken, signToken } from '#core/platform/tokens';

/**
 * What an address of ours stands for: `reply` a delivery, `digest` and `bounce` a mail, `thread` a conversation.
 * Each is also its token's purpose, so one cannot be passed off as another.
 */
const PURPOSES = ['reply', 'digest', 'bounce', 'thread'] as const;
export type AddressPurpose = (typeof PURPOSES)[number];

export function inboundAddress(config: Config, purpose: AddressPurpose, id: string): string {
  return `${purpose}-${signToken(config, purpose, id)}@${config.REPLY_DOMAIN}`;
}

/** Null for an address that we never gave out. */
export function readInboundAddress(config: Config, address: string): { purpose: AddressPurpose; id: string } | null {
  const [, prefix, token = '', domain] = /^([a-z]+)-(\w+)@(.+)$/.exec(address.trim().toLowerCase()) ?? [];
  const purpose = PURPOSES.find((known) => known === prefix);
  const id = purpose && domain === config.REPLY_DOMAIN ? readToken(config, purpose, token) : null;
  return purpose && id ? { purpose, id } : null;
}

/** A mail keeps its Message-ID over every try, so that a mailbox can drop a repeat. `version` is for changed content. */
export function messageId(config: Config, mailId: string, version?: number): string {
  return `<${mailId}${version ? `.${version}` : ''}@${config.REPLY_DOMAIN}>`;
}

/** The last mail of ours that a Message-ID, In-Reply-To or References header names. */
export function readMessageId(config: Config, header: string): string | null {
  const named = header.toLowerCase().matchAll(/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:\.\d+)?@([a-z\d.-]+)/g);
  return [...named].findLast(([, , domain]) => domain === config.REPLY_DOMAIN)?.[1] ?? null;
}

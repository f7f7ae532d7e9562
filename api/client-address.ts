import { isIPv4, isIPv6 } from 'node:net';
import type { Request } from 'express';

/** What a rate limit counts by: an IPv4 address, or the /64 that one IPv6 customer is given. */
export function clientAddress({ ip = '' }: Pick<Request, 'ip'>): string {
  const unmapped = ip.replace(/^::ffff:/i, '');
  if (isIPv4(unmapped)) return unmapped;
  if (!isIPv6(ip)) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

import { Resolver } from 'node:dns/promises';
import { expireInboundMail, handleInboundMail, handleInboundMailJob } from '#core/inbound';
import { every, handle } from '../handler.ts';

const dns = new Resolver({ timeout: 3000, tries: 2 });
const resolve = (name: string, type: string) => dns.resolve(name, type) as Promise<string[] | string[][]>;

export default [
  handle(handleInboundMailJob, (deps, { inboundMailId }) =>
    handleInboundMail(deps, inboundMailId, deps.config.FAIRCUE_MODE === 'production' ? resolve : null),
  ),
  every(3600, 'expire-inbound-mail', expireInboundMail),
];

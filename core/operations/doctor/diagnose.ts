import type { Deps } from '#core/platform/deps';
import { checkDns, type Resolver } from './check-dns.ts';
import { checkServices } from './check-services.ts';
import { checkWork } from './check-work.ts';
import { type Finding, ok } from './finding.ts';

export async function diagnose(deps: Deps, resolver: Resolver): Promise<Finding[]> {
  const services = await checkServices(deps);
  const hasDatabase = services.some(({ subject, level }) => subject === 'PostgreSQL' && level === 'ok');
  const dns =
    deps.config.FAIRCUE_MODE === 'local'
      ? [{ subject: 'DNS', ...ok('Not checked: local mode makes no look-ups.') }]
      : await checkDns(deps.config, resolver);
  return [...services, ...(hasDatabase ? await checkWork(deps) : []), ...dns];
}

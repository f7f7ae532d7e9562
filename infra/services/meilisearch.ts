import { LOOPBACK } from './ports.ts';
import { probeHttp } from './program.ts';
import { runTool, type Service } from './service.ts';

export const meilisearch: Service = async ({ folder, port, secret }) => {
  // Meilisearch cannot open another version's files. A new version starts empty, and the worker refills it.
  const version = (await runTool('meilisearch', ['--version'])).trim().split(' ').at(-1);
  return {
    command: 'meilisearch',
    args: [`--http-addr=${LOOPBACK}:${port}`, `--db-path=data-${version}`, '--no-analytics', '--log-level=WARN'],
    cwd: folder,
    env: { MEILI_MASTER_KEY: secret, MEILI_ENV: 'production' },
    stopSignal: 'TERM',
    probe: () => probeHttp(`http://${LOOPBACK}:${port}/health`),
  };
};

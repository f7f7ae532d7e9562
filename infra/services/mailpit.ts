import { LOOPBACK } from './ports.ts';
import { probeHttp } from './program.ts';
import type { Service } from './service.ts';

export function mailpit(webPort: number): Service {
  return async ({ folder, port }) => ({
    command: 'mailpit',
    args: [
      `--smtp=${LOOPBACK}:${port}`,
      `--listen=${LOOPBACK}:${webPort}`,
      '--database=mail.db',
      '--max=0',
      '--disable-version-check',
      '--smtp-disable-rdns',
      '--block-remote-css-and-fonts',
    ],
    cwd: folder,
    stopSignal: 'TERM',
    probe: () => probeHttp(`http://${LOOPBACK}:${webPort}/readyz`),
  });
}

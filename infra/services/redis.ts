import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { LOOPBACK } from './ports.ts';
import type { Service } from './service.ts';

export const redis: Service = async ({ folder, port, secret, durable }) => {
  // A file, because other users can read a command line.
  const settings = join(folder, 'redis.conf');
  const lines = [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${secret}`,
    'maxmemory-policy noeviction',
    `appendonly ${durable ? 'yes' : 'no'}`,
    'save ""',
  ];
  await writeFile(settings, `${lines.join('\n')}\n`, { mode: 0o600 });
  return {
    command: 'redis-server',
    args: [settings],
    cwd: folder,
    stopSignal: 'TERM',
    probe: () => ping(port, secret),
  };
};

async function ping(port: number, secret: string) {
  const socket = connect(port, LOOPBACK).setEncoding('utf8');
  await once(socket, 'connect');
  socket.write(`AUTH ${secret}\r\nPING\r\nQUIT\r\n`);
  const answer = (await socket.toArray({ signal: AbortSignal.timeout(2000) })).join('');
  if (!answer.includes('+PONG')) throw new Error(answer);
}

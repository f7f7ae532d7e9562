import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ifOrphaned } from '../launcher/watchdog.mjs';
import { type ServiceOptions, type Services, startLocalServices } from './local.ts';

/** Throwaway services in a temporary folder, which goes when they stop. */
export async function startScratchServices(options: Omit<ServiceOptions, 'home'> = {}): Promise<Services> {
  // Root's own temporary folder may be closed to the user that PostgreSQL runs as.
  const home = await mkdtemp(join(process.getuid?.() === 0 ? '/tmp' : tmpdir(), 'faircue-scratch-'));
  const release = ifOrphaned('sleep 3; rm -rf "$1"', home);
  const remove = () => rm(home, { recursive: true, force: true, maxRetries: 3 }).then(release);
  try {
    const services = await startLocalServices({ home, durable: false, ...options });
    return { ...services, stop: () => services.stop().then(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}

import type { TestProject } from 'vitest/node';
import { type Services, startScratchServices } from '#infra/services/index.ts';

declare module 'vitest' {
  interface ProvidedContext {
    services: Pick<Services, 'settings' | 'mailpitUrl'>;
  }
}

export default async function startServices(project: TestProject) {
  const { settings, mailpitUrl, stop } = await startScratchServices();
  project.provide('services', { settings, mailpitUrl });
  return stop;
}

import type { Generated } from 'kysely';

declare module '#core/platform/db' {
  interface Tables {
    backups: {
      id: Generated<string>;
      startedAt: Date;
      finishedAt: Date | null;
      secretCheck: Buffer;
      localSecret: string | null;
    };
    workerHeartbeat: { onlyRow: Generated<boolean>; seenAt: Date };
  }
}

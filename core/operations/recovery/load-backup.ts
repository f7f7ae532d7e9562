import { text } from 'node:stream/consumers';
import { isKnownMigration } from '#core/platform/migrate';
import { Refusal } from '#core/platform/refusal';
import { startTool } from './postgres-tools.ts';

const PREPARE = 'begin;\nset client_min_messages = warning;\ndrop schema public cascade;\ncreate schema public;\n';
/** The pause commits with the data, so that no old mail goes out even if the restore gets no further. */
const FINISH = `
  delete from public.mail_pause;
  insert into public.mail_pause (reason, paused_at) values ('A restore did not finish. Run it again.', now());
  commit;
  analyze;
`;

export async function requireBackup(file: string): Promise<void> {
  if (!/ TABLE DATA \S+ backups /.test(await readBackup(file, ['--list']))) {
    throw new Refusal('invalid', `${file} was not made by \`faircue backup\`.`);
  }
  const applied = await readBackup(file, ['--data-only', '--table=kysely_migration', '--file=-']);
  if (!(applied.match(/^\S+(?=\t)/gm) ?? []).every(isKnownMigration)) {
    throw new Refusal('conflict', `${file} was written by a newer Faircue, so nothing was restored. Upgrade first.`);
  }
}

async function readBackup(file: string, options: string[]): Promise<string> {
  const reader = startTool('pg_restore', [...options, '--', file]);
  const [contents] = await Promise.all([text(reader.output), reader.ended]).catch((error) => {
    throw new Refusal('invalid', `Nothing was restored from ${file}.\n${error.message}`);
  });
  return contents;
}

/** Replaces the database's contents in one transaction, which commits only once the whole file has been read. */
export async function loadBackup(databaseUrl: string, file: string): Promise<void> {
  const reader = startTool('pg_restore', ['--no-owner', '--no-privileges', '--file=-', '--', file]);
  const options = ['--no-psqlrc', '--quiet', '--set=ON_ERROR_STOP=1', '--output=/dev/null'];
  const writer = startTool('psql', options, databaseUrl);
  writer.input.write(PREPARE);
  reader.output.pipe(writer.input, { end: false });

  const [written, read] = await Promise.allSettled([
    writer.ended.finally(() => reader.output.destroy()),
    reader.ended.then(() => writer.input.write(FINISH)).finally(() => writer.input.end()),
  ]);
  const causes = [read, written].flatMap((result) => (result.status === 'rejected' ? result.reason.message : []));
  if (causes.length > 0) throw new Refusal('invalid', `Nothing was restored from ${file}.\n${causes.join('\n')}`);
}

import { text } from 'node:stream/consumers';
import { Refusal } from '#core/platform/refusal';
import { startTool } from './postgres-tools.ts';

const PREPARE = 'begin;\nset client_min_messages = warning;\ndrop schema public cascade;\ncreate schema public;\n';

export async function requireBackup(file: string): Promise<void> {
  const list = startTool('pg_restore', ['--list', '--', file]);
  const [contents] = await Promise.all([text(list.output), list.ended]);
  if (!/ TABLE DATA \S+ backups /.test(contents)) {
    throw new Refusal('invalid', `${file} was not made by \`faircue backup\`.`);
  }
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
    reader.ended.then(() => writer.input.write('\ncommit;\nanalyze;\n')).finally(() => writer.input.end()),
  ]);
  const causes = [read, written].flatMap((result) => (result.status === 'rejected' ? result.reason.message : []));
  if (causes.length > 0) throw new Refusal('invalid', `Nothing was restored from ${file}.\n${causes.join('\n')}`);
}

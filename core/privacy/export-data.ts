import type { Actor } from '#core/accounts';
import type { Deps } from '#core/platform/deps';
import { throttle } from '#core/platform/throttle';
import { personalData } from './personal-data.ts';

const PAGE = 2000;

/** Everything that we hold for a person, as the pieces of one JSON document, so that a large catalogue is streamed. */
export async function exportData(deps: Deps, actor: Actor): Promise<AsyncIterable<string>> {
  await throttle(deps, `export ${actor.userId}`, { limit: 10, seconds: 3600 });
  return pieces(deps, actor);
}

async function* pieces(deps: Deps, actor: Actor): AsyncGenerator<string> {
  yield `{"exportedAt":${JSON.stringify(deps.now())}`;
  for (const [name, query] of Object.entries(personalData(deps.db, actor))) {
    yield `,\n"${name}":[`;
    for (let offset = 0, more = true; more; offset += PAGE) {
      const rows = await query.limit(PAGE).offset(offset).execute();
      yield rows.map((row, at) => `${offset + at > 0 ? ',' : ''}\n  ${JSON.stringify(row)}`).join('');
      more = rows.length === PAGE;
    }
    yield ']';
  }
  yield '}\n';
}

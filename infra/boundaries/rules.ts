// The architecture's rules, as pure functions of a file's path and text. docs/architecture.md gives the reasons.
import { posix } from 'node:path';

/** A folder of core may import only those before it. */
const LAYERS = [
  'contract',
  'platform',
  'mail',
  'accounts',
  'trust',
  'catalogue',
  'contacts',
  'briefs',
  'matching',
  'digests',
  'pitches',
  'review',
  'inbound',
  'privacy',
  'operations',
];

/** The top folders that each one may import, besides itself. */
const REACH: Record<string, string[]> = {
  core: [],
  web: ['core'],
  api: ['core'],
  worker: ['core'],
  infra: ['core'],
  cli: ['core', 'api', 'worker', 'infra'],
};

const IMPORT = /(?:\bfrom |^import |\bimport\()'([^']+)'/gm;
const WRITE =
  /\.(?:insertInto|updateTable|deleteFrom)\('(\w+)|\b(?:insert into|delete from) (\w+)|\bupdate (\w+)(?: as)?(?: \w+)?\s+set\b/g;

export interface SourceFile {
  path: string;
  text: string;
}

export const isRuled = (path: string) =>
  path.replace(/\/.*/, '') in REACH && /\.(tsx?|mjs)$/.test(path) && !/\.test\.\w+$/.test(path);

export function importFaults({ path, text }: SourceFile): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, specifier = '']) => {
    const reason = importFault(path, specifier);
    return reason ? [`${path} imports ${specifier}: ${reason}`] : [];
  });
}

function importFault(path: string, specifier: string): string | false {
  const [top = '', folder = ''] = path.split('/');
  const inBrowser = top === 'web' || path.startsWith('core/contract/');
  if (specifier.startsWith('node:')) return inBrowser && 'this code runs in the browser';

  const target = resolve(path, specifier);
  if (!target?.includes('/')) return false;
  const [targetTop = '', targetFolder = '', ...rest] = target.split('/');
  if (targetTop !== top && !REACH[top]?.includes(targetTop)) return `${top} may not import ${targetTop}`;
  if (path.startsWith('web/ui/') && targetTop === 'web' && targetFolder !== 'ui')
    return 'the design system stands alone';
  if (targetTop !== 'core' || (top === 'core' && targetFolder === folder)) return false;

  if (top === 'web' && targetFolder !== 'contract') return 'web may import only core/contract';
  if (top === 'core' && LAYERS.indexOf(targetFolder) > LAYERS.indexOf(folder)) {
    return `${targetFolder} is above ${folder}, and the way back is a job`;
  }
  const isFeature = LAYERS.indexOf(targetFolder) > LAYERS.indexOf('platform');
  return isFeature && rest.length > 0 && rest.join('/') !== 'index.ts' && 'features meet through their index.ts';
}

function resolve(path: string, specifier: string): string | undefined {
  if (specifier.startsWith('#')) return specifier.slice(1);
  return specifier.startsWith('.') ? posix.join(posix.dirname(path), specifier) : undefined;
}

/** Which feature owns each table: the one named in the migration that made it. */
export function tableOwners(migrations: SourceFile[]): Map<string, string> {
  const owners = new Map<string, string>();
  for (const { path, text } of migrations) {
    const feature = path.replace(/.*\/\d+-([a-z]+).*/, '$1');
    for (const [, table = ''] of text.matchAll(/create (?:unlogged )?table (\w+)/g)) owners.set(table, feature);
  }
  return owners;
}

export function writeFaults({ path, text }: SourceFile, owners: Map<string, string>): string[] {
  return [...text.matchAll(WRITE)].flatMap((match) => {
    const table = (match[1] ?? match[2] ?? match[3] ?? '').replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const owner = owners.get(table);
    return owner && !path.startsWith(`core/${owner}/`) ? [`${path} writes ${table}, which belongs to ${owner}`] : [];
  });
}

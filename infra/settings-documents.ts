import { z } from 'zod';
import { SETTINGS_GROUPS } from '#core/platform/config';
import { localSettings } from '#core/platform/settings/local';

const REGENERATE = 'Written from core/platform/settings/ by `npm test -- settings-documents --update`.';

function describeGroups(groups: typeof SETTINGS_GROUPS) {
  return groups
    .map(({ title, shape, local }) => ({
      title,
      settings: Object.entries(shape).map(([name, schema]) => {
        const unset = z.safeParse(schema, undefined);
        return {
          name,
          meaning: z.globalRegistry.get(schema)?.description ?? '',
          isRequired: !unset.success,
          fallback: String(unset.data ?? ''),
          local: local?.[name],
        };
      }),
    }))
    .filter(({ settings }) => settings.length > 0);
}

export function settingsPage(): string {
  const code = (value?: string) => (value ? `\`${value}\`` : '');
  const sections = describeGroups([localSettings, ...SETTINGS_GROUPS]).map(({ title, settings }) => {
    const rows = settings.map(({ name, meaning, isRequired, fallback, local }) => {
      const defaults = [isRequired ? 'required' : code(fallback), local && `local: ${code(local)}`];
      return `| ${code(name)} | ${defaults.filter(Boolean).join('; ')} | ${meaning.replaceAll('|', '\\|')} |`;
    });
    return [`## ${title}`, '', '| Setting | Default | Meaning |', '|---|---|---|', ...rows].join('\n');
  });
  const introduction = [
    'Settings are environment variables. `faircue` also reads a `.env` file in the folder it is run from, and the',
    'environment wins. An empty value counts as not set.',
    '',
    '`faircue start` needs none: it makes the secrets and supplies the addresses. There, `DATABASE_URL`, `REDIS_URL`,',
    '`MEILI_URL` (with `MEILI_KEY`) and `SMTP_URL` each replace one local service. For a server, start from',
    '[.env.example](../.env.example) and see [Running Faircue](operators.md).',
  ].join('\n');
  return `${['# Settings', `<!-- ${REGENERATE} -->`, introduction, ...sections].join('\n\n')}\n`;
}

export function envExample(): string {
  const sections = describeGroups(SETTINGS_GROUPS).map(({ title, settings }) => {
    const entries = settings.map(({ name, meaning, isRequired, fallback }) => {
      const isActive = isRequired || !fallback || name === 'FAIRCUE_MODE';
      return `# ${isRequired ? 'Required. ' : ''}${meaning}\n${isActive ? '' : '#'}${name}=${fallback}`;
    });
    return [`### ${title}`, ...entries].join('\n\n');
  });
  const introduction = `# Settings for a server. Copy this to .env and fill it in; \`npm start\` needs no .env.\n# ${REGENERATE}`;
  return `${[introduction, ...sections].join('\n\n')}\n`;
}

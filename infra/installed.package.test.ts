// `npm run check:package`. It installs from the registry, so it is no part of `npm test`.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test, vi } from 'vitest';
import { localSettings, scratchFolder } from '#test/local-home';
import { mailbox } from '#test/mailbox';
import { ROOT } from './launcher/project.mjs';
import { isFree } from './services/index.ts';

const LINK = 'https://tracks.example/wren/first-light';
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_ENV|VITEST)/.test(name)),
);
const npm = (cwd, ...args) => promisify(execFile)('npm', args, { cwd, env });

async function tarball() {
  const folder = scratchFolder();
  await npm(ROOT, 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

async function startInstalled(source) {
  const [cwd, settings] = [scratchFolder(), await localSettings()];
  writeFileSync(join(cwd, 'package.json'), '{}');
  await npm(cwd, 'install', '--no-audit', '--no-fund', source);
  const options = { cwd, env: { ...env, ...settings }, detached: true, stdio: 'inherit' };
  const app = spawn('npx', ['--no', 'faircue', 'start'], options);
  const ended = once(app, 'exit');
  async function pressCtrlC() {
    if (app.exitCode === null && app.signalCode === null) process.kill(-app.pid, 'SIGINT');
    await ended;
    await vi.waitUntil(() => isFree(settings.MAILPIT_PORT), 30_000);
  }
  onTestFinished(pressCtrlC);
  await vi.waitFor(() => fetch(`http://127.0.0.1:${settings.PORT}/healthz`), { timeout: 300_000, interval: 250 });
  return { ...settings, pressCtrlC };
}

test.each([
  ['npm pack', tarball],
  ['a Git URL, at the last commit', () => `git+${pathToFileURL(ROOT)}`],
])('installed from %s, Faircue serves its pages, mails a digest and takes a reply', async (_name, source) => {
  const { PORT, MAILPIT_PORT, INBOUND_SMTP_PORT, pressCtrlC } = await startInstalled(await source());
  const [site, mailpit] = [PORT, MAILPIT_PORT].map((port) => `http://127.0.0.1:${port}`);
  const [, script] = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(site)).text());
  expect((await fetch(site + script)).status).toBe(200);

  const { waitForMail } = mailbox(() => mailpit);
  const search = async () => (await (await fetch(`${mailpit}/api/v1/search?query=unsubscribe`)).json()).messages[0];
  const artist = (await vi.waitUntil(search, { timeout: 60_000, interval: 250 })).To[0].Address;
  const digest = await waitForMail(artist, (mail) => mail.header('List-Unsubscribe'));
  const [, replyAddress] = /mailto:(reply[^"?]+)/.exec(digest.html);

  const transport = createTransport({ host: '127.0.0.1', port: INBOUND_SMTP_PORT, ignoreTLS: true });
  await transport.sendMail({ from: artist, to: decodeURIComponent(replyAddress), subject: 'A track', text: LINK });
  await waitForMail(artist, (mail) => mail.text.includes(LINK));

  await pressCtrlC();
  expect(await isFree(PORT)).toBe(true);
});

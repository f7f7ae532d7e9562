import { expect, test } from 'vitest';
import { findMailPause, pauseMail } from '#core/mail';
import { expectAccessible, screenshot, useBrowserApp } from '#test/browser';
import { createOperator } from '#test/factories/accounts';
import { failJob, recordMail } from '#test/factories/operations';

const app = useBrowserApp();

test('an operator sees what is wrong, retries a job and resumes sending', async () => {
  await recordMail(app, 0, { sent: 48, unknown: 1, queued: 3 });
  await recordMail(app, 2, { sent: 112, bounced: 6, failed: 1 });
  await failJob(app, 'write-report', 'ENOSPC: no space left on device');
  await pauseMail(app.deps, 'The database was restored from a backup.');
  const page = await app.open('/operator/health', { as: await createOperator(app) });

  await page.getByText('No worker is running jobs').waitFor();
  await page.getByText('6 (5.1%)').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'health');

  await page.getByRole('button', { name: 'Retry all that failed' }).click();
  await page.getByText('ENOSPC').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Resume sending' }).click();
  await page.getByRole('button', { name: 'Pause sending' }).waitFor();
  expect(await findMailPause(app.deps)).toBeNull();
});

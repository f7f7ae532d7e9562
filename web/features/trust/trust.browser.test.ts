import { expect, test } from 'vitest';
import { expectAccessible, PHONE, screenshot, useBrowserApp } from '#test/browser';
import { createOperator, createPoster } from '#test/factories/accounts';
import { publishBrief } from '#test/factories/briefs';
import { createSupervisor, HELD_TEXT, REFUSED_TEXT } from '#test/factories/trust';

const app = useBrowserApp();

async function inspect(page, name) {
  await expectAccessible(page);
  await screenshot(page, name);
}

test('a supervisor sends in a profile, and the operator verifies it', async () => {
  const poster = await createPoster(app, { name: 'Robin Invented', teamName: 'Tidewater Films' });
  const page = await app.open('/supervisor/profile', { as: poster });
  await page.getByLabel('Website').fill('tidewater.example');
  await page.getByLabel('Credits').fill(REFUSED_TEXT);
  await page.getByRole('button', { name: 'Send for review' }).click();
  await page.getByText('cannot go to artists').waitFor();
  expect(await page.getByLabel('Website').inputValue()).toBe('tidewater.example');

  await page.getByLabel('Credits').fill('Two seasons of an invented cooking series.');
  await page.getByRole('button', { name: 'Send for review' }).click();
  await page.getByText('Waiting for the operator').waitFor();
  await inspect(page, 'profile');

  const queue = await app.open('/operator', { as: await createOperator(app) });
  await queue.getByText('outside the website’s domain').waitFor();
  await screenshot(queue, 'queue-profile');
  await queue.getByLabel('who they are').check();
  await queue.getByRole('button', { name: 'Approve' }).click();
  await queue.getByText('Nothing is waiting').waitFor();

  await page.reload();
  await page.getByRole('link', { name: 'Robin Invented' }).click();
  await page.getByText('Two seasons of an invented cooking series.').and(page.locator('p')).waitFor();
  expect(await page.locator('main').innerText()).toContain('operator checked who they are.');
  await inspect(page, 'supervisor');
});

test('an artist reports a brief with no sign-in, and the operator suspends its author', async () => {
  const supervisor = await createSupervisor(app);
  const brief = await publishBrief(app, supervisor);
  await publishBrief(app, supervisor, { description: HELD_TEXT });

  const page = await app.open(`/report?brief=${brief.id}`, { viewport: PHONE });
  await page.getByLabel('Details', { exact: true }).fill('They rang and asked for a deposit.');
  await page.getByRole('button', { name: 'Send the report' }).click();
  await page.getByText('Choose what happened.').waitFor();
  await inspect(page, 'report');
  await page.getByLabel('I was asked to pay').check();
  await page.getByRole('button', { name: 'Send the report' }).click();
  await page.getByRole('link', { name: 'Read the signs of a fee scam.' }).click();
  await page.getByText('If you see one').waitFor();
  await inspect(page, 'scams');

  const queue = await app.open('/operator', { as: await createOperator(app) });
  await queue.getByText('They rang and asked for a deposit.').waitFor();
  await inspect(queue, 'queue');
  await queue.getByRole('button', { name: 'Suspend' }).last().click();
  await queue.getByLabel('Reason').fill('Asked for a deposit.');
  await queue.getByRole('button', { name: 'Suspend and warn artists' }).click();
  await queue.getByRole('button', { name: 'Lift suspension' }).waitFor();
  expect(await queue.getByText('Held texts').count()).toBe(0);

  await queue.goto('/operator/supervisors');
  await queue.getByText('Suspended', { exact: true }).waitFor();
  await inspect(queue, 'supervisors');
  await queue.goto('/operator/audit');
  await queue.getByText('Asked for a deposit.').waitFor();
  await inspect(queue, 'audit');
});

import { expect, test } from './support/fixtures';

test('the status page shows the database, a refused mail and the release in use', async ({
  app,
  page,
  server,
}) => {
  const failedAt = new Date().toISOString();
  const mail = { template: 'invitation', recipient: 'gone@example.com', locale: 'en_GB' } as const;
  const failure = { failure: 'recipientRefused', failedAt, givenUp: 1 } as const;
  await server.db
    .insertInto('mailQueue')
    .values({ ...mail, ...failure, createdAt: failedAt, nextAttemptAt: failedAt })
    .execute();
  await app.signIn(server.admin);
  await app.goTo('Server status');

  await expect(page.getByRole('region', { name: 'Database' })).toContainText('Reads and writes');
  await expect(page.getByRole('region', { name: 'Last backup' })).toContainText('None known');
  await expect(page.getByRole('row', { name: mail.recipient })).toContainText(
    'refused this address',
  );
  await expect(page.getByRole('rowheader', { name: /^\d+\.\d+\.\d+$/ })).toBeVisible();
});

test('only a browser that is too old is told so', async ({ page }) => {
  const notice = page.getByText('This browser is too old');
  await page.goto('/auth');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(notice).toBeHidden();

  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await expect(notice).toContainText('Safari 16.4');
});

import { expect, test } from './support/fixtures';

test("the audit log filters by the viewer's days, and keeps its filters in the address", async ({
  app,
  page,
  server,
}) => {
  // Warsaw is an hour ahead.
  const events = [
    ['2020-03-01T22:59:59.999Z', 'LOGOUT', 'anna@example.com'],
    ['2020-03-01T23:00:00.000Z', 'LOGOUT', 'anna@example.com'],
    ['2020-03-02T10:00:00.000Z', 'DOWNLOAD_PDF', 'anna@example.com'],
    ['2020-03-02T11:00:00.000Z', 'LOGOUT', 'bea@example.com'],
    ['2020-03-02T22:59:59.999Z', 'LOGOUT', 'anna@example.com'],
    ['2020-03-02T23:00:00.000Z', 'LOGOUT', 'anna@example.com'],
  ] as const;
  const rows = events.map(([createdAt, type, username]) => ({
    createdAt,
    type,
    username,
    message: '',
  }));
  await server.db.insertInto('auditEvents').values(rows).execute();
  await app.signIn(server.admin);
  await app.goTo('Audit log');
  await expect(page.getByRole('row').nth(1)).toContainText('Signed in');

  await page.getByLabel('From', { exact: true }).fill('2020-03-02');
  await page.getByLabel('To', { exact: true }).fill('2020-03-02');
  await page.getByRole('searchbox').fill('anna');
  await page.getByRole('button', { name: 'Event types' }).click();
  await page.getByRole('checkbox', { name: 'Logged out' }).check();
  const times = ['2020-03-02 23:59', '2020-03-02 00:00'];
  await expect(page.getByRole('rowheader')).toHaveText(times);

  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveText(times);
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('2020-03-02');
});

import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

/** More than a list reads in its first step. */
const CLIENTS = 32;

test('long lists count and find what lies beyond their first rows', async ({
  app,
  page,
  server,
}) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const names = ['Zoe Oldest', ...Array.from({ length: CLIENTS - 1 }, (_, at) => `Client ${at}`)];
  for (const [at, name] of names.entries()) {
    const visit = { on: at ? '2025-03-02' : '2024-03-02', cream: { 'Soothing barrier base': 44 } };
    await records.addBatch(await records.addFormula(await records.addClient({ name }), visit));
  }
  await app.signIn(consultant);
  const main = page.getByRole('main');

  await app.goTo('Clients');
  await expect(main.getByRole('listitem')).toHaveCount(20);
  await page.getByRole('searchbox').fill('oldest');
  await expect(main.getByRole('listitem')).toHaveText([/Zoe Oldest.*2024/]);

  await app.goTo('My formulas');
  await page.getByRole('button', { name: 'Page 4' }).click();
  await expect(main.getByRole('article')).toHaveCount(2);
  await page.getByRole('searchbox').fill('oldest');
  await expect(main.getByRole('article')).toHaveText([/Zoe Oldest/]);

  await app.goTo('Jars');
  await expect(main.getByText(`${CLIENTS} jars`)).toBeVisible();
  await page.getByRole('searchbox').fill('oldest');
  await expect(main.getByRole('article')).toHaveText([/Zoe Oldest/]);
});

import { readFile } from 'node:fs/promises';
import { setSharing } from '@/core/contract/my-salon';
import { pickEntries, treat } from '../support/treatments';
import { Tour } from './accessibility/tour';
import { expect, test } from './support/fixtures';

test('a third salon takes part, and the brand finds a score that outcomes contradict', async ({
  app,
  page,
  server,
  consultant,
  newDevice,
}) => {
  const entries = await pickEntries(server.db);
  const owners = [consultant, await server.addAccount(), await server.addAccount()];
  const salons = await Promise.all(owners.map((owner) => server.apiAs(owner)));
  for (const salon of salons.slice(1))
    await salon.call(setSharing, { body: { sharesStatistics: true } });
  const { baseId, activeId } = entries;
  await Promise.all(
    Array.from({ length: 30 }, (_, n) => {
      const course = n < 15 ? { after: 1 + (n % 2) } : { activeId: null, after: 3 + (n % 2) };
      return treat(salons[n % 3], { ...entries, ...course, proposedIds: [baseId, activeId] });
    }),
  );

  const office = await newDevice();
  await office.app.signIn(await server.addAccount('ADMIN'));
  const tour = new Tour({ app: office.app, server });
  await tour.go('/local-admin/insights', 'Insights');
  await expect(tour.main).toContainText(/No figures yet.*Salons that take part: 2/);

  const salon = new Tour({ app, server });
  await salon.go('/user/my-salon', 'My salon');
  await salon.press('Take part');
  await salon.press('Take part');
  await expect(page.getByText('This salon takes part.')).toBeVisible();

  await office.page.reload();
  await expect(tour.main.getByRole('region', { name: 'Proposals kept' })).toContainText(
    '50% of 30',
  );
  const products = tour.main.getByRole('region', { name: 'Jars by product', exact: true });
  await expect(products).toContainText('15 jars · 30 ml');
  await products.getByText('Table').click();
  await expect(products.getByRole('row').last()).toContainText(/15\s*30$/);
  await tour.check('insights');

  await tour.screen('/admin/outcomes', 'Scores and outcomes');
  const flagged = tour.main.getByRole('listitem').filter({ hasText: 'Better than its score' });
  await expect(flagged).toContainText(/change -2\.\d .*15 clients/);
  const [download] = await Promise.all([
    office.page.waitForEvent('download'),
    tour.press('Download CSV'),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(
    /,-4,-2\.\d,.*,15,Better than its score\r\n$/,
  );
  const [product] = (await flagged.getByRole('link').innerText()).split(' · ');
  await flagged.getByRole('link').click();
  await expect(tour.main.getByRole('rowheader')).toContainText([product]);
});

import { dayOf } from '@/core/domain/day';
import { addDays } from '@/core/domain/jar/shelf-life';
import { shelfNoteType } from '@/core/records/shelf-note';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { MixingPage } from './pages/mixing-page';
import { expect, test } from './support/fixtures';
import { BASE, salonOn } from './support/returning-client';

test('a tick holds the shelf’s lot, and an untick lets it follow the shelf again', async ({
  app,
  page,
  server,
}) => {
  const { consultant, formula, productId, save } = await salonOn(server);
  const bench = new MixingPage(page);
  async function openBottle(lot: string, rank: number) {
    await save(shelfNoteType, { productId, lot, rank, expiresOn: null });
    await app.resume();
  }
  await app.signIn(consultant);
  await page.goto(`/mixing?formula=${formula.uuid}`);
  await openBottle('A-1', 1);
  await expect(bench.lot(BASE)).toHaveValue('A-1');
  await bench.tick(BASE);
  await openBottle('B-2', 2);
  await app.goTo('Shelf');
  await expect(page.getByRole('main')).toContainText('B-2');
  await page.goBack();
  await expect(bench.lot(BASE)).toHaveValue('A-1');

  await bench.step(BASE).click();
  await expect(bench.lot(BASE)).toHaveValue('B-2');
});

test('a jar that was left on another day says so, and keeps from its first tick', async ({
  app,
  page,
  server,
}) => {
  const { consultant, formula } = await salonOn(server);
  const bench = new MixingPage(page);
  const note = page.getByText('was begun on');
  await app.signIn(consultant);
  await page.goto(`/mixing?formula=${formula.uuid}`);
  const review = page.getByLabel('Review date');
  async function comeBackOn(day: string) {
    await page.clock.setSystemTime(`${day}T12:00`);
    await page.reload();
    await expect(note).toBeVisible();
  }
  const today = dayOf(new Date().toISOString());
  const dayIn = (days: number) => addDays(today, days);
  await review.fill('2099-01-05');
  await bench.tick(BASE);
  await bench.step(BASE).click();
  await expect(bench.step(BASE)).not.toBeChecked();
  await expect(note).toBeHidden();

  await comeBackOn(dayIn(2));
  await bench.button('Start again').click();
  await expect(note).toBeHidden();
  await expect(review).not.toHaveValue('2099-01-05');

  const mixedOn = dayIn(2);
  await bench.tick(BASE);
  await comeBackOn(dayIn(4));
  await page.getByRole('button', { name: /^Finish/ }).click();
  await expect(page).toHaveURL(/\/batch\?/);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(
    mixedOn.slice(2).replaceAll('-', ''),
  );
});

test('a jar that would already be past its date cannot be finished', async ({
  app,
  page,
  server,
}) => {
  const { consultant, formula, productId } = await salonOn(server);
  await server.db
    .updateTable('products')
    .set({ usage: JSON.stringify({ daysAfterMixing: 2 }) })
    .where('id', '=', productId)
    .execute();
  await server.db.transaction().execute((tx) => bumpCatalogueVersion(tx, new Date()));
  await app.signIn(consultant);
  await page.goto(`/mixing?formula=${formula.uuid}`);
  await new MixingPage(page).tick(BASE);
  await page.clock.setSystemTime(Date.now() + 5 * 864e5);
  await page.reload();
  await expect(page.getByText('already past its use-by date')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Finish/ })).toBeDisabled();
});

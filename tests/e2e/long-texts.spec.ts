import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

test.use({ viewport: { width: 820, height: 1180 } });

const LANGUAGES = [
  { name: 'Polski', buttons: ['Próba uczuleniowa', 'Zapisz reakcję', 'Kontrola'] },
  { name: 'Español', buttons: ['Prueba de tolerancia', 'Registrar una reacción', 'Seguimiento'] },
];

/** The choices and placeholders that are wider than their fields. */
function cutTexts(page: Page) {
  return page.locator('select, input[placeholder]').evaluateAll((fields) =>
    fields.flatMap((field) => {
      const { font, paddingLeft, paddingRight } = getComputedStyle(field);
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
      const options = [...field.querySelectorAll('option')].map(({ text }) => text);
      const texts = [...options, field.getAttribute('placeholder') ?? ''];
      return texts.filter((text) => ruler.measureText(text).width > room);
    }),
  );
}

test('an upright tablet shows whole jar numbers and lot hints', async ({ app, page, server }) => {
  const consultant = await server.addAccount();
  const records = await recordsOf(server, consultant);
  const client = await records.addClient({ name: 'Zofia' });
  const cream = { 'Light cream base': 44 };
  const formula = await records.addFormula(client, { on: '2025-10-28', cream });
  await records.addBatch(formula);
  await app.signIn(consultant);

  for (const { name, buttons } of LANGUAGES) {
    await page.goto(`/clients/${client}`);
    await app.chooseLanguage(name);
    for (const button of buttons) {
      await page.getByRole('button', { name: button }).click();
      await expect(page.getByRole('dialog').getByRole('combobox')).toBeVisible();
      expect.soft(await cutTexts(page), button).toEqual([]);
      await page.keyboard.press('Escape');
    }
    await page.locator('a[href^="/mixing"]').click();
    await expect(page.locator('ol').getByRole('checkbox')).toBeVisible();
    expect.soft(await cutTexts(page), `the bench in ${name}`).toEqual([]);
  }
});

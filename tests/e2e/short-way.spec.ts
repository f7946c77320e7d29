import { readFile } from 'node:fs/promises';
import { readPdfText } from '../support/pdf';
import { MixingPage } from './pages/mixing-page';
import { WizardPage } from './pages/wizard-page';
import { expect, test } from './support/fixtures';

test('three conditions reach the label in twelve taps, along the main buttons', async ({
  page,
  consultant: _signedIn,
}) => {
  const [wizard, bench] = [new WizardPage(page), new MixingPage(page)];
  let taps = 0;
  await page.exposeFunction('countTap', () => taps++);
  await page.evaluate(() =>
    addEventListener('pointerdown', () => Reflect.get(window, 'countTap')(), true),
  );
  const start = page.getByRole('link', { name: 'Start from skin conditions' });
  const mainColour = await start.evaluate((link) => getComputedStyle(link).backgroundColor);
  async function tapMain(name: string) {
    await page.mouse.move(0, 0);
    await expect(wizard.button(name)).toHaveCSS('background-color', mainColour);
    await expect(wizard.button(name)).toBeInViewport();
    await wizard.button(name).click();
  }

  await start.click();
  await wizard.choose('Dry skin', 'Redness', 'Sensitive skin');
  await tapMain('Propose a formula');
  await tapMain('Save and mix');
  // A base and four actives, the most that a proposal mixes.
  await expect(bench.steps).toHaveCount(5);
  for (const step of await bench.steps.all()) {
    await step.click();
    await expect(step).toBeChecked();
  }
  const label = page.waitForEvent('download');
  await tapMain('Finish and print the label');

  expect(await readPdfText(await readFile(await (await label).path()))).toContain(
    'Best used before',
  );
  expect(taps).toBe(12);
});

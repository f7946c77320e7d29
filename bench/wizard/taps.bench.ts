// How long a tap takes to repaint the wizard: npm run build && npx playwright test -c bench/wizard
import type { Locator } from '@playwright/test';
import { WizardPage } from '../../tests/e2e/pages/wizard-page';
import { test } from '../../tests/e2e/support/fixtures';
import { growCatalogue } from './large-catalogue';

const SIZE = { products: 2000, indicators: 100 };
const ROUNDS = 15;
const CPU_SLOWDOWN = Number(process.env.CPU_SLOWDOWN ?? 4);

/** From the click to the end of the frame that shows its result, in milliseconds. */
function timeTap(target: Locator): Promise<number> {
  return target.evaluate(async (element: HTMLElement) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await frame();
    const changed = new Promise((done) =>
      new MutationObserver(done).observe(document.querySelector('main') ?? document, {
        subtree: true,
        childList: true,
        characterData: true,
      }),
    );
    const start = performance.now();
    element.click();
    await changed;
    await frame();
    return performance.now() - start;
  });
}

async function report(
  name: string,
  target: Locator,
  { undo }: { undo?: () => Promise<void> } = {},
) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(await timeTap(target));
    await undo?.();
  }
  times.sort((one, other) => one - other);
  const [median, worst] = [times[Math.floor(ROUNDS / 2)], times[ROUNDS - 1]].map(Math.round);
  console.log(`${name}: median ${median} ms, worst ${worst} ms`);
}

test('taps in a large catalogue', async ({ page, app, server }) => {
  await server.db.transaction().execute((tx) => growCatalogue(tx, SIZE));
  await app.signIn(await server.addAccount());
  const wizard = new WizardPage(page);
  await wizard.startNew();
  await wizard.choose('Dry skin', 'Redness', 'Acne', 'Dark spots');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  console.log(`${SIZE.products} products, ${SIZE.indicators} indicators, CPU / ${CPU_SLOWDOWN}`);

  await report('Toggle a condition', wizard.card('Dull skin'));
  await report('Rank and show the suggestions', wizard.button('Next'), {
    undo: async () => {
      await wizard.expectStage('Suggestions');
      await wizard.goTo('Skin');
    },
  });
  await wizard.next('Suggestions');
  await wizard.section('Bases').getByRole('checkbox').first().check();
  await report('Toggle an active', wizard.section('Actives').getByRole('checkbox').first());
  await wizard.next('Cream');
  await report('Step a volume', page.getByRole('button', { name: /^More / }).last());
});

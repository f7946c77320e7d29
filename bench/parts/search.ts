import type { Page } from '@playwright/test';
import type { SizeName } from '../data/sizes';
import { openTab, slowed } from '../support/browser';
import type { Figure } from '../support/figures';
import { interleaveAll } from '../support/runs';
import { timeUntil } from '../support/stopwatch';
import { tablet } from '../support/tablets';

const RUNS = { warmUps: 1, rounds: 7 };
/** Both sizes have at least a page of formulas with it, and it is not on their first card. */
const PRODUCT = 'Ceramide complex';
const FIRST_CARD = 'main article';

/** From the main page, with neither the catalogue nor a formula read yet. */
function timeOpening(page: Page) {
  const link = page.getByRole('main').getByRole('link', { name: 'My formulas' });
  return link
    .waitFor()
    .then(() =>
      slowed(page, () =>
        timeUntil(page, { event: 'click', act: () => link.tap(), sign: { selector: FIRST_CARD } }),
      ),
    );
}

/** The first search of a visit, which finds nothing prepared by an earlier one. */
async function timeSearch(page: Page) {
  await page.getByRole('searchbox').focus();
  const act = () => page.keyboard.insertText(PRODUCT);
  const sign = { selector: FIRST_CARD, text: PRODUCT };
  return slowed(page, () => timeUntil(page, { event: 'input', act, sign }));
}

export async function search(): Promise<Figure[]> {
  const visit = async (size: SizeName) => {
    const { url } = await tablet(size);
    return async () => {
      const page = await openTab(url);
      const opening = await timeOpening(page);
      const searching = await timeSearch(page);
      await page.close();
      return { opening, searching };
    };
  };
  const { usual, large } = await interleaveAll(RUNS, {
    usual: await visit('usual'),
    large: await visit('large'),
  });
  return [
    {
      name: 'Search in my formulas, large',
      value: large.searching,
      unit: 'ms',
      baseline: usual.searching,
      atMost: 3,
    },
    {
      name: 'Opening my formulas, large',
      value: large.opening,
      unit: 'ms',
      baseline: usual.opening,
    },
  ];
}

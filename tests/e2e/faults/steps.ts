import type { Page } from '@playwright/test';
import { getFormulaPage } from '@/core/contract/formulas';
import type { FaultProxy, FaultRule } from '../../support/fault-proxy';
import { WizardPage } from '../pages/wizard-page';
import type { Credentials, Installation } from '../support/installation';

export const SAVE = 'POST /secured/api/skincareprogram';
const FEED = 'GET /secured/api/changes';
export const DAY_MS = 86_400_000;

/** The shortest consultation, up to its summary. Its comment tells it from the others. */
export async function mix(page: Page, comment: string) {
  const wizard = new WizardPage(page);
  await page.getByRole('link', { name: 'Mixtura', exact: true }).click();
  await page.getByRole('link', { name: 'Start from the cream' }).click();
  await wizard.choose('Soothing barrier base');
  await wizard.goTo('Summary');
  await wizard.comment('Personal cream').fill(comment);
  return wizard;
}

export async function mixAndSave(page: Page, comment: string) {
  const wizard = await mix(page, comment);
  await wizard.save();
  return wizard;
}

export async function commentsOnServer(server: Installation, account: Credentials) {
  const { mixtures } = await (await server.apiAs(account)).call(getFormulaPage);
  return mixtures.map((formula) => formula.specialMixedProducts.comment).toSorted();
}

/** A save waits in an app that is otherwise online. With the feed let through, it would be stuck. */
export function holdSaves(network: FaultProxy, otherwise?: FaultRule) {
  network.failWith((request) =>
    request === SAVE || request.startsWith(FEED) ? 'drop' : otherwise?.(request),
  );
}

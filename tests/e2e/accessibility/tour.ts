import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Locator, type Page } from '@playwright/test';
import type { AppPage } from '../pages/app-page';
import type { Installation } from '../support/installation';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const LEAST_TARGET_PX = 24;

/** What to look at on each route, in order. The keys are the paths in `src/app/routes`. */
export type Visits = Record<string, (tour: Tour) => Promise<void>>;

interface TourOptions {
  app: AppPage;
  server: Installation;
  alsoInDark?: boolean;
}

/** Leads one page through screens and dialogs, and runs axe on each. */
export class Tour {
  readonly page: Page;
  readonly app: AppPage;
  readonly server: Installation;
  readonly main: Locator;
  readonly dialogs: Locator;
  private readonly alsoInDark: boolean;
  private checkedPaths: string[] = [];

  constructor({ app, server, alsoInDark = false }: TourOptions) {
    this.page = app.page;
    this.app = app;
    this.server = server;
    this.alsoInDark = alsoInDark;
    this.main = this.page.getByRole('main');
    this.dialogs = this.page.locator('dialog');
  }

  async make(visits: Visits) {
    for (const [route, visit] of Object.entries(visits)) {
      await test.step(route, async () => {
        this.checkedPaths = [];
        await visit(this);
        const pattern = new RegExp(`^${route.replace(/\$\w+/, '[^/]+')}$`);
        expect(this.checkedPaths).toContainEqual(expect.stringMatching(pattern));
      });
    }
  }

  /** Navigates inside the app, which is much quicker than loading it again. */
  async go(address: string, heading: string | RegExp) {
    await this.page.evaluate((url) => history.pushState({}, '', url), address);
    await this.expectHeading(heading);
  }

  async expectHeading(heading: string | RegExp) {
    await expect(this.page.locator('h1').filter({ visible: true })).toHaveText(heading);
  }

  async screen(address: string, heading: string | RegExp) {
    await this.go(address, heading);
    await this.check(address);
  }

  /** Presses the first button of that name, in the top dialog if one is open. */
  async press(name: string | RegExp) {
    const scope = (await this.dialogs.count()) > 0 ? this.dialogs.last() : this.page;
    await scope.getByRole('button', { name, exact: true }).first().click();
  }

  /** Opens a dialog by its button, checks it, runs `inside`, and closes it by keyboard. */
  async dialog(button: string | RegExp, inside?: () => Promise<void>) {
    const depth = await this.dialogs.count();
    await this.press(button);
    await expect(this.dialogs).toHaveCount(depth + 1);
    await this.check(`dialog: ${button}`);
    await inside?.();
    await this.page.keyboard.press('Escape');
    if (await this.page.getByText('Discard what you have entered?').isVisible())
      await this.press('Discard');
    await expect(this.dialogs).toHaveCount(depth);
  }

  /** Checks what is on screen, once it has loaded. A violation does not end the tour. */
  async check(name: string) {
    await expect(this.page.locator('output:has-text("Loading"), [aria-busy=true]')).toHaveCount(0);
    this.checkedPaths.push(new URL(this.page.url()).pathname);
    expect.soft(await this.violations({ type: 'tag', values: WCAG_22_AA }), name).toEqual([]);
    expect.soft(await this.lowTargets(), `${name}: targets`).toEqual([]);
    if (!this.alsoInDark) return;
    await this.page.emulateMedia({ colorScheme: 'dark' });
    const inDark = await this.violations({ type: 'rule', values: COLOUR_RULES });
    expect.soft(inDark, `${name}, in dark`).toEqual([]);
    await this.page.emulateMedia({ colorScheme: 'light' });
  }

  /** Axe passes a low target that has space around it, but a finger still misses it. */
  private lowTargets() {
    return this.page
      .locator('a:not(p a), button')
      .filter({ visible: true })
      .evaluateAll(
        (targets, least) =>
          targets
            .filter((target) => target.getBoundingClientRect().height < least)
            .map((target) => target.outerHTML),
        LEAST_TARGET_PX,
      );
  }

  private async violations(runOnly: { type: 'tag' | 'rule'; values: string[] }) {
    // The other mode opens a tab for each run, to cope with foreign frames. The app has none.
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ runOnly, resultTypes: ['violations'] })
      .analyze();
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  }
}

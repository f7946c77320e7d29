import { expect } from '@playwright/test';
import { ClientsPage } from '../pages/clients-page';
import { LockPage } from '../pages/lock-page';
import { SyncPage } from '../pages/sync-page';
import { WizardPage } from '../pages/wizard-page';
import type { Credentials, Installation } from '../support/installation';
import { recordsOf } from '../support/salon-records';
import type { Tour, Visits } from './tour';

const CLIENT = 'Maria Przykładowa';
const BASE = 'Soothing barrier base';

/** A client with two visits and a batch, so that no screen is seen empty. */
export async function addEarlierWork(server: Installation, consultant: Credentials) {
  const records = await recordsOf(server, consultant);
  const client = await records.addClient({
    name: CLIENT,
    contact: '+48 600 000 000',
    notes: 'Prefers light textures.',
    cautions: ['Pregnancy'],
    avoids: ['Jojoba oil'],
  });
  await records.addFormula(client, { on: '2025-03-02', cream: { [BASE]: 44, 'Jojoba oil': 1 } });
  const formula = await records.addFormula(client, {
    on: '2025-04-06',
    conditions: { 'Dry skin': 'LOW', Redness: 'HIGH' },
    cream: { [BASE]: 44, 'Panthenol 40%': 2 },
    cleansers: ['Gentle cleansing milk'],
  });
  await records.addBatch(formula);
}

async function chooseProducts(tour: Tour, wizard: WizardPage) {
  await wizard.choose(BASE, 'Ceramide complex');
  await tour.check('suggestions');
  await tour.dialog('About Ceramide complex');
  await tour.page.getByRole('radio', { name: 'All products' }).check();
  await wizard.search('retinol');
  await wizard.card('Retinol 2%').click();
  await expect(wizard.dialog).toContainText('Pregnancy');
  await tour.check('a product to avoid');
  await tour.press('Add anyway');
}

async function saveAndPrint(tour: Tour, wizard: WizardPage) {
  await tour.check('summary');
  await tour.dialog('Generate PDF');
  await wizard.save();
  await wizard.comment('Care').fill('Evenings');
  await tour.dialog('Save');
}

export const consultationVisits: Visits = {
  async '/formula'(tour) {
    const wizard = new WizardPage(tour.page);
    await tour.go('/formula?stage=CONDITIONS&newSkinCareProgram=true', /the skin need/);
    await wizard.goTo('Summary');
    await tour.dialog('Save');
    await wizard.goTo('Skin');
    await tour.dialog('New client');
    await tour.press('Choose client');
    await expect(wizard.dialog).toContainText(CLIENT);
    await tour.check('choosing a client');
    await tour.press(new RegExp(CLIENT));
    await wizard.choose('Dry skin', 'Redness');
    await tour.check('conditions');
    await tour.dialog('Client’s notes');
    await wizard.next('Suggestions');
    await chooseProducts(tour, wizard);
    await wizard.next('Cream');
    await wizard.jar.locator('summary').click();
    await tour.check('the cream');

    await tour.page.setViewportSize({ width: 390, height: 800 });
    await tour.dialog(/^The jar/);
    await tour.page.setViewportSize({ width: 1180, height: 820 });

    await tour.dialog('Next');
    await tour.press('Next');
    await tour.press('Acknowledge and go on');
    await wizard.choose('Gentle cleansing milk');
    await tour.check('cleansing');
    await wizard.next('Care');
    await wizard.choose('Calming serum');
    await tour.check('care');
    await wizard.next('Summary');
    await saveAndPrint(tour, wizard);
  },

  async '/'(tour) {
    await tour.go('/', /^Welcome/);
    await expect(tour.main).toContainText('Unfinished consultations');
    await tour.check('the main page');
    await tour.dialog('Discard');
    await tour.app.openMenu();
    await tour.check('the menu');
    await tour.page.keyboard.press('Escape');
  },
};

async function readAbout(tour: Tour, entry: string) {
  await tour.main.getByRole('link', { name: entry }).click();
  await expect(tour.main.getByRole('heading', { name: entry })).toBeVisible();
  await tour.check(entry);
}

async function fillInIntake(tour: Tour) {
  await tour.press('Hand the tablet over');
  await tour.expectHeading('Welcome');
  await tour.page
    .getByRole('radiogroup', { name: /my health/ })
    .getByLabel('Yes')
    .check();
  await tour.press('Confirm and finish');
  await tour.check('the intake form');
  await tour.press('For the consultant');
  await tour.check('taking the tablet back');
  await tour.press('I am the consultant');
  await tour.expectHeading(CLIENT);
}

export const recordVisits: Visits = {
  async '/user/my-mixtures'(tour) {
    await tour.screen('/user/my-mixtures', 'My formulas');
    await tour.dialog('Delete');
  },

  // From here on the consultant's changes wait, which fills the sync screen.
  async '/mixing'(tour) {
    tour.server.network.cut();
    await tour.main.getByRole('link', { name: 'Mix' }).first().click();
    await tour.expectHeading('Mixing');
    const steps = tour.main.locator('ol').getByRole('checkbox');
    await steps.first().click();
    await expect(steps.first()).toBeChecked();
    await tour.check('the bench');
    await steps.last().click();
    await tour.press('Finish and print the label');
  },

  async '/batch'(tour) {
    await tour.expectHeading(/^Jar \d/);
    await tour.check('a batch');
    await tour.dialog('Correct a lot');
  },

  '/batches': (tour) => tour.screen('/batches', 'Jars'),
  async '/shelf'(tour) {
    await tour.screen('/shelf', 'Shelf');
    await tour.dialog(/^Note the bottle/);
  },
  async '/prices'(tour) {
    await tour.screen('/prices', 'Prices');
    await tour.dialog('Currency and fee');
  },
  '/takings': (tour) => tour.screen('/takings', 'Takings'),
  '/clients': (tour) => tour.screen('/clients', 'Clients'),

  async '/clients/$uuid'(tour) {
    const clients = new ClientsPage(tour.page);
    await clients.openClient(CLIENT);
    await tour.check('a client');
    for (const button of ['Edit', 'Compare visits', 'Merge with another card', 'Erase'])
      await tour.dialog(button);
    await clients.edit({ notes: 'Swims twice a week.' });
    await tour.dialog('Withdraw: Health data');
    await fillInIntake(tour);
  },

  async '/clients/import'(tour) {
    await tour.go('/clients/import', 'Import clients');
    await tour.page.getByLabel('Choose a file').setInputFiles('tests/fixtures/clients.csv');
    await expect(tour.main).toContainText('New clients: 3');
    await tour.check('the preview of an import');
  },
  '/user/my-salon/export': (tour) => tour.screen('/user/my-salon/export', 'Export the salon'),

  async '/sync'(tour) {
    const sync = new SyncPage(tour.page);
    await sync.open();
    await expect(sync.waiting).toHaveCount(2);
    await tour.check('waiting work');
    await tour.app.openMenu();
    await tour.dialog('Log out');

    const fault = { translationKey: 'ERROR_UNKNOWN_PRODUCT', param: '77' };
    const body = JSON.stringify({ code: 'INVALID', errorDataList: [fault] });
    tour.server.network.failWith((request) =>
      request === 'POST /secured/api/batches' ? { status: 400, body } : undefined,
    );
    await sync.syncNow();
    await expect(sync.refused).toHaveCount(1);
    await tour.check('refused work');
    await tour.dialog('Discard');
  },

  async '/knowledge/products'(tour) {
    await tour.go('/knowledge/products', 'Products');
    await readAbout(tour, 'Retinol 2%');
  },

  async '/knowledge/indicators'(tour) {
    await tour.go('/knowledge/indicators', 'Skin conditions');
    await readAbout(tour, 'Redness');
  },

  '/knowledge/personalization': (tour) =>
    tour.screen('/knowledge/personalization', 'Personalisation'),

  async '/user/my-account'(tour) {
    await tour.screen('/user/my-account', 'My account');
    for (const button of ['Edit details', 'Change password', 'Edit salon details', 'Set up']) {
      await tour.dialog(button);
    }
  },

  async '/user/my-salon'(tour) {
    await tour.screen('/user/my-salon', 'My salon');
    await tour.dialog('Edit letterhead');
  },

  async '/user/screen-lock'(tour) {
    const lock = new LockPage(tour.page);
    await tour.go('/user/screen-lock', 'Screen lock');
    await tour.dialog('Choose a PIN');
    await lock.setPin('2580');
    await tour.check('the lock’s settings');
    await lock.lock();
    await expect(tour.main.getByRole('textbox', { name: 'PIN' })).toBeVisible();
    await tour.check('the lock screen');
  },

  async '/switch-user'(tour) {
    await tour.server.db.deleteFrom('logins').execute();
    await tour.app.resume();
    await tour.expectHeading('Sign in');
    await tour.screen('/switch-user', 'Who is working?');
    await tour.dialog('Remove from this device');
  },
};

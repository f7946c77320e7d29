import { expect } from '@playwright/test';
import { joinSalon } from '@/core/contract/salons';
import { scoreFixture } from '../../support/score-files';
import { ImportPage } from '../pages/import-page';
import type { Installation } from '../support/installation';
import type { Tour, Visits } from './tour';

async function editFirstEntry(tour: Tour) {
  await tour.main
    .getByRole('link', { name: /^Edit / })
    .first()
    .click();
  await expect(tour.main.getByRole('button', { name: 'Save', exact: true })).toBeVisible();
  await tour.check('an editor');
}

/** The window narrows while the matrix is open, as when a phone is turned upright. */
async function visitMatrix(tour: Tour, address: string, heading: string) {
  await tour.screen(address, heading);
  await tour.page.setViewportSize({ width: 390, height: 1200 });
  await expect(tour.main.getByRole('gridcell').first()).toBeInViewport({ ratio: 0.9 });
  await tour.page.setViewportSize({ width: 1180, height: 820 });
}

export const catalogueVisits: Visits = {
  async '/admin/products'(tour) {
    await tour.screen('/admin/products', 'Products');
    await tour.dialog('Retire starter catalogue');
  },
  '/admin/edit/products': editFirstEntry,
  '/admin/indicators': (tour) => tour.screen('/admin/indicators', 'Skin indicators'),
  '/admin/edit/indicators': editFirstEntry,
  '/admin/readiness': (tour) => tour.screen('/admin/readiness', 'Catalogue check'),

  async '/admin/safety'(tour) {
    await tour.screen('/admin/safety', 'Cautions and limits');
    for (const button of ['Add substance', 'Join names', /^Delete /]) await tour.dialog(button);
  },

  '/admin/evaluations': (tour) => visitMatrix(tour, '/admin/evaluations', 'Cross table'),
  '/admin/available': (tour) => visitMatrix(tour, '/admin/available', 'Availability by region'),
  '/admin/disallowed': (tour) => visitMatrix(tour, '/admin/disallowed', 'Bans by region'),
  '/local-admin/available-products': (tour) =>
    tour.screen('/local-admin/available-products', 'Available products'),
  '/local-admin/disallowed-products': (tour) =>
    tour.screen('/local-admin/disallowed-products', 'Disallowed products'),

  async '/admin/import'(tour) {
    const files = new ImportPage(tour.page);
    await tour.go('/admin/import', 'Import and export');
    await files.choose(scoreFixture('semicolon-bom-crlf.csv'));
    await expect(files.preview).toContainText('changed scores');
    await tour.check('the preview of a file');
  },
};

/** A salon of two, a consultant who works alone, a local administrator and a candidate. */
export async function addPeople(server: Installation) {
  const anna = await server.addAccount('APP_USER', { name: 'Anna', surname: 'Nowak' });
  const bea = await server.addAccount();
  await server.addAccount();
  await server.addAccount('LOCAL_ADMIN');
  const api = await server.apiAs(server.admin);
  await api.call(joinSalon, { body: { accountIds: [anna.id, bea.id] } });
  await server.db
    .insertInto('candidates')
    .values({
      email: 'lucja@example.com',
      name: 'Łucja',
      surname: 'Kos',
      phoneNo: '+48 600 000 000',
      companyName: 'Salon Róża',
      customerId: '',
      preferredLocale: 'pl_PL',
      fallbackLocale: 'en_GB',
      regionId: anna.regionId,
      emailConfirmed: 1,
      searchKey: 'lucja',
      createdAt: new Date().toISOString(),
    })
    .execute();
}

export const peopleVisits: Visits = {
  async '/local-admin/candidates'(tour) {
    await tour.screen('/local-admin/candidates', 'Candidates');
    await tour.app.openMenu();
    await tour.check('an administrator’s menu');
    await tour.page.keyboard.press('Escape');
    await tour.dialog(/^Delete /);
    await tour.dialog(/^Create user /, async () => {
      await tour.dialogs.getByLabel('Customer number').fill('S-1');
      await tour.press('Create and invite');
      await expect(tour.dialogs).toContainText('on its way by e-mail');
      await tour.check('a mailed invitation');
    });
  },

  async '/local-admin/registered-users'(tour) {
    await tour.screen('/local-admin/registered-users', 'Registered users');
    for (const button of [/^Edit /, /^Invitation for /, /^Force /, /^Delete /]) {
      await tour.dialog(button);
    }
    await tour.dialog('Invite several', async () => {
      await tour.dialogs.getByLabel('E-mail addresses').fill('ewa@example.com');
      await tour.dialog('Cancel');
      await tour.dialogs.getByLabel('E-mail addresses').clear();
    });
  },

  async '/local-admin/salons'(tour) {
    await tour.screen('/local-admin/salons', 'Salons');
    for (const button of ['New salon', /out of the salon$/]) await tour.dialog(button);
  },

  async '/admin/regions'(tour) {
    await tour.screen('/admin/regions', 'Regions');
    for (const button of ['Add a region', /^Delete /]) await tour.dialog(button);
  },

  async '/admin/local-admins'(tour) {
    await tour.screen('/admin/local-admins', 'Local administrators');
    await tour.dialog('Add a local administrator');
  },

  '/admin/admins': (tour) => tour.screen('/admin/admins', 'Administrators'),

  async '/admin/languages'(tour) {
    await tour.screen('/admin/languages', 'Languages');
    await tour.dialog(/^Delete /);
  },

  async '/local-admin/translate'(tour) {
    await tour.screen('/local-admin/translate?search=jar', 'Translations');
    await tour.dialog('New translation');
    await tour.dialog('Export for a translator');
    await tour.dialog('Import translations');
  },

  '/local-admin/demo': (tour) => tour.screen('/local-admin/demo', 'Test page'),
  '/admin/reaction-reports': (tour) => tour.screen('/admin/reaction-reports', 'Reaction reports'),
  '/admin/recalls': async (tour) => {
    await tour.screen('/admin/recalls', 'Recalls');
    await tour.dialog('New recall');
  },
  '/admin/brand': (tour) => tour.screen('/admin/brand', 'Brand'),
  '/local-admin/insights': (tour) => tour.screen('/local-admin/insights', 'Insights'),
  '/admin/outcomes': (tour) => tour.screen('/admin/outcomes', 'Scores and outcomes'),
  '/admin/status': (tour) => tour.screen('/admin/status', 'Server status'),
  '/admin/audit': (tour) => tour.screen('/admin/audit', 'Audit log'),
};

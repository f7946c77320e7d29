import { expect, test } from 'vitest';
import { updateConsultant } from '@/core/contract/consultants';
import { refreshReferenceData } from '@/device/sync/reference-data';
import { LOCALES, POLISH } from '../support/people';
import { salonsForTests } from '../support/salon';

const salons = salonsForTests();

test("a language that the back office sets shows at the next sync, and other changes keep the menu's", async () => {
  const { server } = salons;
  const [admin, consultant] = [await server.signIn('ADMIN'), await server.signIn()];
  const { device } = await salons.tabletOf(consultant);
  const { settings } = device.store;
  async function localeAfter(changes: object) {
    const body = { id: consultant.id, regionId: 1, enabled: true, ...LOCALES, ...changes };
    await admin.call(updateConsultant, { body });
    await refreshReferenceData(device);
    return settings.get('locale');
  }
  expect(await localeAfter({})).toBe('en_GB');
  await device.store.write(() => settings.set('locale', 'de_DE'));
  expect(await localeAfter({ name: 'Ewa' })).toBe('de_DE');
  expect(await localeAfter({ preferredLocale: POLISH })).toBe('pl_PL');
});

import { getBrand } from '@/core/contract/brand';
import { getEvaluationData } from '@/core/contract/evaluations';
import {
  getTranslations,
  getTranslationVersion,
  isEntryTextKey,
  type Translations,
} from '@/core/contract/public-texts';
import { confirmRecalls } from '@/core/contract/recalls';
import { getUser, type User } from '@/core/contract/user';
import { toLocaleKey } from '@/core/domain/locale';
import type { AccountStore } from '@/device/db/account-store';
import type { StoredTexts } from '@/device/db/device-store';
import type { Device } from '@/device/session/device';
import { createAccountApi, refreshToken } from '@/device/session/tokens';
import { forEachAccount } from './each-account';
import { pauseAfter } from './problem';

/** A large catalogue on a weak network needs longer than a save does. */
const DOWNLOAD_DEADLINE_MS = 90_000;

function groupTexts(translations: Translations): StoredTexts[] {
  const rows = new Map<string, StoredTexts>();
  for (const [key, byLocale] of Object.entries(translations)) {
    const group = isEntryTextKey(key) ? 'catalogue' : 'interface';
    for (const [locale, text] of Object.entries(byLocale)) {
      const row = rows.get(locale + group) ?? { locale, group, texts: {} };
      row.texts[key] = text;
      rows.set(locale + group, row);
    }
  }
  return [...rows.values()];
}

async function refreshBrand({ store, publicApi }: Device, textsVersion: number): Promise<void> {
  if (textsVersion === (await store.settings.get('brandAsOf'))) return;
  const brand = await publicApi.call(getBrand, { deadlineMs: DOWNLOAD_DEADLINE_MS });
  await store.write(async () => {
    await store.settings.set('brand', brand);
    await store.settings.set('brandAsOf', textsVersion);
  });
}

export async function refreshTexts(device: Device): Promise<void> {
  const { store, publicApi } = device;
  const { id, locales } = await publicApi.call(getTranslationVersion);
  await refreshBrand(device, id);
  if (id === (await store.settings.get('textsVersion'))?.id) return;
  const translations = await publicApi.call(getTranslations, { deadlineMs: DOWNLOAD_DEADLINE_MS });
  await store.write(async () => {
    await store.texts.clear();
    await store.texts.bulkPut(groupTexts(translations));
    await store.settings.set('textsVersion', { id, locales: locales.map(toLocaleKey) });
  });
}

/** A language that was set elsewhere shows now. One chosen in the menu holds until then. */
async function followLanguages(device: Device, store: AccountStore, user: User): Promise<void> {
  const known = await store.state.get('profile');
  const differs = (field: 'preferredLocale' | 'fallbackLocale'): boolean =>
    known !== undefined && toLocaleKey(known[field]) !== toLocaleKey(user[field]);
  // The token's claims carry both languages, also for an account that is not on screen.
  if (differs('preferredLocale') || differs('fallbackLocale')) await refreshToken(device, store);
  if (!differs('preferredLocale')) return;
  const { settings } = device.store;
  await device.store.write(async () => {
    if ((await settings.get('activeUid')) !== store.uid) return;
    await settings.set('locale', toLocaleKey(user.preferredLocale));
  });
}

/** Fetches the account's own details and its view of the catalogue, where they have changed. */
export async function refreshAccountData(device: Device, store: AccountStore): Promise<void> {
  const api = createAccountApi(device, store);
  const { state } = store;
  const profile = await api.callIfChanged(getUser, { etag: await state.get('profileEtag') });
  if (profile) await followLanguages(device, store, profile.value);
  const evaluationData = await api.callIfChanged(getEvaluationData, {
    etag: await state.get('evaluationDataEtag'),
    deadlineMs: DOWNLOAD_DEADLINE_MS,
  });
  await store.write(async () => {
    if (!(await state.get('login'))) return;
    if (profile) {
      await state.set('profile', profile.value);
      await state.set('profileEtag', profile.etag);
    }
    if (evaluationData) {
      await state.set('evaluationData', evaluationData.value);
      await state.set('evaluationDataEtag', evaluationData.etag);
      const { recalls = [] } = evaluationData.value;
      await state.set(
        'openRecalls',
        recalls.filter(({ isOpen }) => isOpen),
      );
    }
  });
  // Only what is stored counts as heard: a reply may be lost on its way.
  const uuids = (await state.get('openRecalls'))?.map(({ uuid }) => uuid);
  if (uuids?.length) await api.call(confirmRecalls, { body: { uuids } });
}

/** Kept here and not by the scheduler, to which the service worker passes on no pause. */
const pauses = new WeakMap<Device, { refusal: unknown; until: number }>();

/** Only a reply that passes its schema replaces what is stored. */
export function refreshReferenceData(device: Device): Promise<void> {
  return device.exclusively('mixtura-reference-data', async () => {
    const pause = pauses.get(device);
    if (pause && performance.now() < pause.until) throw pause.refusal;
    try {
      // Texts first, so that a new product never shows without its name.
      await refreshTexts(device);
      await forEachAccount(device, (store) => refreshAccountData(device, store));
    } catch (error) {
      pauses.set(device, { refusal: error, until: performance.now() + pauseAfter(error) });
      throw error;
    }
  });
}

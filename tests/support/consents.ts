import type { AccountStore } from '@/device/db/account-store';
import { findClient } from '@/device/db/clients';
import { consentsOf, saveIntake, withdrawConsent } from '@/device/db/consents';

const now = () => new Date().toISOString();

export const STROKE = '101,42 137,58 163,91';
const ALL = { healthData: true, photos: true, statistics: true };
const WORDING = {
  text: '# Why\nWords of that day',
  healthData: 'Health',
  photos: 'Pictures',
  statistics: 'Counts',
};

/** Opens a client's form. The result signs it, with the answers that differ from the card. */
export async function openIntake(store: AccountStore, uuid: string) {
  const client = await findClient(store, uuid);
  const seen = { client, consents: (await consentsOf(store, uuid)).records };
  return ({ choices = {}, details = {}, health = {} } = {}) =>
    saveIntake(store, {
      seen,
      details: { name: client.name, language: client.language, ...details },
      health: { cautionIds: client.cautionIds, ...health },
      statement: {
        language: 'en_GB',
        wording: WORDING,
        choices: { ...ALL, ...choices },
        signature: { kind: 'drawn', strokes: [STROKE] },
      },
      now: now(),
    });
}

export const signConsent = async (store: AccountStore, uuid: string, answers = {}) =>
  (await openIntake(store, uuid))(answers);

export const withdrawFrom = (store: AccountStore, clientUuid: string, purpose, at = now()) =>
  withdrawConsent(store, { clientUuid, purpose, language: 'en_GB', wording: WORDING, now: at });

import type { ClientDetails } from '@/core/domain/client/client';
import type { Consent, Purpose } from '@/core/domain/consent/consent';
import { presentChoices, type Choice } from '@/core/domain/consent/present-choices';
import { dayOf } from '@/core/domain/day';
import { consentType } from '@/core/records/consent';
import type { AccountStore } from './account-store';
import { editClient, findClient, type SavedClient } from './clients';
import { listRecordsNaming, type Saved } from './read-records';
import { saveRecord } from './write-records';

export interface ClientConsents {
  choices: Record<Purpose, Choice>;
  /** The latest first. */
  records: Saved<Consent>[];
}

/** A client's present choices, and the records behind them. An erased client has given none. */
export function consentsOf(store: AccountStore, clientUuid: string): Promise<ClientConsents> {
  return store.transaction('r', store.records, store.outbox, async () => {
    const client = await findClient(store, clientUuid);
    const records = (await listRecordsNaming(store, consentType, clientUuid)).toSorted(
      (one, other) =>
        one.seenUuids.length === other.seenUuids.length
          ? other.statedAt.localeCompare(one.statedAt)
          : other.seenUuids.length - one.seenUuids.length,
    );
    return { records, choices: presentChoices(records, client?.consentDate ?? null) };
  });
}

type Statement = Omit<Consent, 'clientUuid' | 'statedAt' | 'seenUuids'>;

interface Intake {
  /** The card and its consents as they were when the form opened. */
  seen: { client: SavedClient; consents: Saved<Consent>[] };
  details: Pick<ClientDetails, 'name' | 'phone' | 'email' | 'birthDate' | 'language'>;
  health: Pick<ClientDetails, 'cautionIds' | 'medication'>;
  statement: Statement;
  now: string;
}

/**
 * Saves a signed form and its answers together. It only adds cautions, and keeps no answer about
 * health without a yes to that. Resolves with false if the client is no longer here.
 */
export function saveIntake(store: AccountStore, intake: Intake): Promise<boolean> {
  const { seen, details, health, statement, now } = intake;
  const { client } = seen;
  const { healthData } = statement.choices;
  const answers = healthData && { medication: health.medication, cautionsAskedOn: [dayOf(now)] };
  const wanted = { ...client, ...details, ...answers };
  const seenUuids = seen.consents.map(({ uuid }) => uuid);
  const content = { ...statement, clientUuid: client.uuid, statedAt: now, seenUuids };
  return store.write(async () => {
    await editClient(store, { seen: client, wanted, now });
    const current = await findClient(store, client.uuid);
    if (!current) return false;
    // Against the present card, so that a ticked caution holds even if a colleague just removed it.
    const cautionIds = [...current.cautionIds, ...(healthData ? health.cautionIds : [])];
    await editClient(store, { seen: current, wanted: { ...current, cautionIds }, now });
    await saveRecord(store, consentType, { content, now });
    return true;
  });
}

interface Withdrawal extends Pick<Consent, 'clientUuid' | 'language' | 'wording'> {
  purpose: Purpose;
  now: string;
}

/** Needs no signature, since withdrawing must be as easy as agreeing. A repeat adds nothing. */
export function withdrawConsent(store: AccountStore, withdrawal: Withdrawal): Promise<void> {
  const { purpose, now, ...named } = withdrawal;
  return store.write(async () => {
    const { choices, records } = await consentsOf(store, named.clientUuid);
    if (choices[purpose] === 'refused') return;
    const content = {
      ...named,
      statedAt: now,
      choices: { [purpose]: false },
      signature: null,
      seenUuids: records.map(({ uuid }) => uuid),
    };
    await saveRecord(store, consentType, { content, now });
  });
}

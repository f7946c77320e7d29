import { v4 as randomUuid } from 'uuid';
import { now } from '@/state/device';
import type { AccountStore } from '@/store/account-store';
import { draftFromFormula, listUnsavedDrafts, newDraft, resumeDraft } from '@/store/drafts';
import { findUuidByNumber } from '@/store/formulas';
import type { Draft } from '@/store/rows';
import type { Address } from './address';

type Wanted = Pick<Address, 'id' | 'uuid' | 'newSkinCareProgram'>;

function uuidOf(store: AccountStore, { id, uuid }: Wanted): Promise<string | undefined> {
  if (uuid) return Promise.resolve(uuid.toLowerCase());
  return /^\d+$/.test(id ?? '') ? findUuidByNumber(store, Number(id)) : Promise.resolve(undefined);
}

/** The draft that an address without one leads to. Undefined for a formula that is not here. */
export async function findDraftId(
  store: AccountStore,
  wanted: Wanted,
): Promise<string | undefined> {
  if (wanted.newSkinCareProgram) return randomUuid();
  if (!wanted.id && !wanted.uuid) {
    const [latest] = await listUnsavedDrafts(store);
    return latest?.id ?? randomUuid();
  }
  const uuid = await uuidOf(store, wanted);
  return uuid && (await draftFromFormula(store, uuid, now()))?.id;
}

/** A draft is stored with its first edit, so an unknown id is a consultation yet to begin. */
export async function openDraft(store: AccountStore, id: string): Promise<Draft> {
  return (await resumeDraft(store, id)) ?? { ...newDraft(now()), id };
}

import { v4 as randomUuid } from 'uuid';
import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { contentOf, emptyFormula } from '@/core/domain/formula/formula';
import { productsToKeep } from '@/core/domain/visit/next-formula';
import type { AccountStore } from '@/device/db/account-store';
import {
  openFormula,
  listUnsavedDrafts,
  newDraft,
  resumeDraft,
  writeDraft,
} from '@/device/db/drafts';
import { findFormula, findUuidByNumber } from '@/device/db/formulas';
import type { Draft } from '@/device/db/rows';
import { now } from '@/hooks/device';
import { readReview } from '../follow-up/read-review';
import type { Address } from './address';

type Wanted = Omit<Address, 'draft' | 'stage'>;

async function startDraft(store: AccountStore, fields: Partial<Draft>): Promise<string> {
  return (await writeDraft(store, { ...newDraft(now()), ...fields })).id;
}

/** Last time's answers to warnings do not count. Until it is edited, a repeat is no unfinished work. */
async function startRepeat(store: AccountStore, uuid: string): Promise<string | undefined> {
  const earlier = await findFormula(store, uuid.toLowerCase());
  if (!earlier) return undefined;
  const content = {
    ...contentOf(earlier),
    acknowledgements: [],
    furtherAcknowledgements: undefined,
    proposedIds: undefined,
    pdfOptions: null,
  };
  return startDraft(store, { content, stage: 'FORMULA', isFromScratch: false });
}

/** What went with an improvement is pinned, so that a proposal keeps it too. */
async function startAfter(
  store: AccountStore,
  catalogue: Catalogue,
  followUpUuid: string,
): Promise<string | undefined> {
  const review = await readReview(store, followUpUuid);
  if (!review) return undefined;
  const pinnedIds = productsToKeep({ ...review, catalogue });
  const start = { content: review.last, stage: 'FORMULA', isFromScratch: false };
  return startDraft(store, { ...start, pinnedIds, followUpUuid });
}

function uuidOf(store: AccountStore, { id, uuid }: Wanted): Promise<string | undefined> {
  if (uuid) return Promise.resolve(uuid.toLowerCase());
  return /^\d+$/.test(id ?? '') ? findUuidByNumber(store, Number(id)) : Promise.resolve(undefined);
}

/** Whether the formula that an address names is on this device. */
export async function isFormulaHere(store: AccountStore, wanted: Wanted): Promise<boolean> {
  const uuid = wanted.repeat?.toLowerCase() ?? (await uuidOf(store, wanted));
  return Boolean(uuid && (await findFormula(store, uuid)));
}

/** The draft that an address without one leads to. Undefined for a formula that is not here. */
export async function findDraftId(
  store: AccountStore,
  catalogue: Catalogue,
  wanted: Wanted,
): Promise<string | undefined> {
  if (wanted.after) return startAfter(store, catalogue, wanted.after);
  if (wanted.repeat) return startRepeat(store, wanted.repeat);
  if (wanted.client) {
    return startDraft(store, { content: { ...emptyFormula(), clientUuid: wanted.client } });
  }
  if (wanted.newSkinCareProgram) return randomUuid();
  if (!wanted.id && !wanted.uuid) {
    const [latest] = await listUnsavedDrafts(store);
    return latest?.id ?? randomUuid();
  }
  const uuid = await uuidOf(store, wanted);
  return uuid && (await openFormula(store, uuid, now()))?.id;
}

/** A draft is stored with its first edit, so an unknown id is a consultation yet to begin. */
export async function openDraft(store: AccountStore, id: string): Promise<Draft> {
  return (await resumeDraft(store, id)) ?? { ...newDraft(now()), id };
}

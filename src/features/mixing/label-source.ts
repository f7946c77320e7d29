import { DEFAULT_LABEL_CHOICES, type LabelChoices } from '@/core/domain/jar/label-choices';
import type { LabelPdfInput } from '@/core/pdf/label-pdf';
import type { AccountStore } from '@/device/db/account-store';
import type { SavedBatch } from '@/device/db/batches';
import { findClient } from '@/device/db/clients';
import { device } from '@/hooks/device';
import { findResponsiblePerson } from './responsible-person';

export type StoredLabel = Omit<LabelPdfInput, 'translator' | 'fonts' | 'paper' | 'batch'> & {
  batch: SavedBatch;
};

const readLabelChoices = async (): Promise<LabelChoices> =>
  (await device.store.settings.get('labelChoices')) ?? DEFAULT_LABEL_CHOICES;

export function chooseForLabels(change: Partial<LabelChoices>): Promise<unknown> {
  const { store } = device;
  return store.transaction('rw', store.settings.table, async () =>
    store.settings.set('labelChoices', { ...(await readLabelChoices()), ...change }),
  );
}

/** All that the stores hold for a jar's label. */
export async function readLabel(store: AccountStore, batch: SavedBatch): Promise<StoredLabel> {
  const [choices, responsible, client] = await Promise.all([
    readLabelChoices(),
    findResponsiblePerson(store),
    batch.clientUuid === null ? undefined : findClient(store, batch.clientUuid),
  ]);
  return { batch, choices, responsible, client };
}

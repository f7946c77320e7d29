import { saveBatch, type Batch } from '@/core/contract/batches';
import { SALON_HEADER } from '@/core/contract/changes';
import { eraseClient, saveClient, type Client } from '@/core/contract/clients';
import {
  deleteFormula,
  IDEMPOTENCY_HEADER,
  reportPdfEvent,
  SAVE_ID_HEADER,
  saveFormula,
  type Formula,
} from '@/core/contract/formulas';
import type { Api } from '@/device/api/client';
import { NoNetworkError } from '@/device/api/errors';
import { saveIdOf } from '@/device/db/outbox';
import type { OutboxEntry } from '@/device/db/rows';

/** The server's copy of what an entry saved. It is empty for any other entry. */
export interface Receipt {
  formula?: Formula;
  client?: Client;
  batch?: Batch;
}

async function send(api: Api, entry: OutboxEntry, salon: string): Promise<Receipt> {
  const { uuid } = entry;
  const headers = { [IDEMPOTENCY_HEADER]: entry.key, [SALON_HEADER]: salon };
  switch (entry.type) {
    case 'pdfEvent':
      await api.call(reportPdfEvent, {
        headers: { [IDEMPOTENCY_HEADER]: entry.key },
        body: { uuid, event: entry.event },
      });
      return {};
    case 'batch':
      return { batch: await api.call(saveBatch, { headers, body: { ...entry.payload, uuid } }) };
    case 'client':
      if (entry.action === 'save') {
        return {
          client: await api.call(saveClient, { headers, body: { ...entry.payload, uuid } }),
        };
      }
      await api.call(eraseClient, { headers, query: { uuid } });
      return {};
    case 'formula': {
      const { stamp } = entry.base;
      if (entry.action === 'save') {
        const body = { ...entry.payload, uuid, stamp };
        const named = { ...headers, [SAVE_ID_HEADER]: saveIdOf(entry) };
        return { formula: await api.call(saveFormula, { headers: named, body }) };
      }
      // Without a stamp, the server never took the formula that she deleted.
      if (stamp !== null) await api.call(deleteFormula, { headers, query: { uuid, stamp } });
      return {};
    }
  }
}

/** Sends an entry that was made for `salon`. */
export async function deliver(api: Api, entry: OutboxEntry, salon: string): Promise<Receipt> {
  const receipt = await send(api, entry, salon);
  const record = receipt.formula ?? receipt.client ?? receipt.batch;
  if (record && record.uuid !== entry.uuid)
    throw new NoNetworkError('The reply is about another record');
  return receipt;
}

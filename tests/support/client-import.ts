import { columnOf } from '@/core/client-import/columns';
import type { DateOrder } from '@/core/client-import/dates';
import { cardsToAdd, planImport } from '@/core/client-import/plan';
import { readClientRows } from '@/core/client-import/read-rows';
import { readHeadings } from '@/core/spreadsheet/headings';
import { readSpreadsheet } from '@/core/spreadsheet/read-spreadsheet';
import type { AccountStore } from '@/device/db/account-store';
import { importClients, readImportHoldings } from '@/device/db/client-import';

/** Reads a file with the meanings that its headings suggest. */
export async function readClientFile(file: string | Uint8Array, dateOrder?: DateOrder) {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  const { sheets } = await readSpreadsheet(bytes, { locale: 'de_DE' });
  const sheet = readHeadings(sheets[0], (heading) => columnOf(heading) !== undefined);
  const meaningOf = ({ heading }: { heading: string }) => columnOf(heading) ?? 'ignore';
  return readClientRows(sheet, { meaningOf, dateOrder, today: '2026-11-03' });
}

/** Previews and applies a file. Each option answers its question for everyone. */
export async function importFile(
  store: AccountStore,
  file: string | Uint8Array,
  { apart = false, readd = false } = {},
) {
  const holdings = await readImportHoldings(store);
  const plan = await planImport((await readClientFile(file)).rows, holdings);
  const everyone = (answer: boolean) =>
    new Set(answer ? plan.newcomers.map(({ uuid }) => uuid) : []);
  const cards = cardsToAdd(plan, { apart: everyone(apart), readded: everyone(readd) });
  const now = new Date().toISOString();
  return { plan, added: await importClients(store, { salon: holdings.salon, cards, now }) };
}

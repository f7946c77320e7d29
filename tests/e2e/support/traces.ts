import type { Page } from '@playwright/test';
import { sql } from 'kysely';
import type { Installation } from './installation';

/** The server's tables in which any row matches. */
export async function tracesOnServer({ db }: Installation, trace: RegExp): Promise<string[]> {
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    if (trace.test(JSON.stringify(rows))) found.push(name);
  }
  return found;
}

/** The places in a browser's storage in which anything matches: each IndexedDB table, and so on. */
export async function tracesOnDevice(page: Page, trace: RegExp): Promise<string[]> {
  const contents = await page.evaluate(async () => {
    const places: [string, unknown][] = [
      ['localStorage', Object.entries(localStorage)],
      ['sessionStorage', Object.entries(sessionStorage)],
    ];
    for (const { name = '' } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await new Promise((opened) => (opening.onsuccess = opened));
      for (const table of opening.result.objectStoreNames) {
        const reading = opening.result.transaction(table).objectStore(table).getAll();
        await new Promise((read) => (reading.onsuccess = read));
        places.push([table, reading.result]);
      }
      opening.result.close();
    }
    const namingBlobs = (_key: string, value: unknown) =>
      value instanceof Blob ? '[Blob]' : value;
    return places.map(([place, rows]) => ({ place, text: JSON.stringify(rows, namingBlobs) }));
  });
  return contents.filter(({ text }) => trace.test(text)).map(({ place }) => place);
}

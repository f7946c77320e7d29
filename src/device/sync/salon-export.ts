import { strToU8, Zip, ZipPassThrough } from 'fflate';
import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { detailsOf } from '@/core/domain/client/client-facts';
import { batchNumberOf } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import { createFormats } from '@/core/i18n/formats';
import type { MessageKey } from '@/core/i18n/keys';
import type { Translator } from '@/core/i18n/translator';
import { batchType } from '@/core/records/batch';
import { clientType } from '@/core/records/client';
import { contentIn, type Fields, type RecordType } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { csvOf } from '@/core/spreadsheet/csv-of';
import type { AccountStore } from '@/device/db/account-store';
import { listClients, type SavedClient } from '@/device/db/clients';
import { listRecords, type Saved } from '@/device/db/read-records';
import { reading } from '@/device/db/stored-records';
import type { SyncContext } from './context';
import { loadAttachment } from './downloads';

interface Naming extends Pick<Translator, 't' | 'nameOf' | 'locale'> {
  catalogue: Catalogue;
}

function clientsCsv(clients: SavedClient[], { t, nameOf, locale, catalogue }: Naming): string {
  const columns: [MessageKey, (client: SavedClient) => string | string[] | undefined][] = [
    ['CLIENT_NAME', ({ name }) => name],
    ['CLIENT_PHONE', ({ phone }) => phone],
    ['CLIENT_EMAIL', ({ email }) => email],
    ['CLIENT_BIRTH_DATE', ({ birthDate }) => birthDate],
    ['CLIENT_CONTACT', ({ contact }) => contact],
    ['CLIENT_CAUTIONS', (it) => it.cautionIds.map((id) => nameOf(catalogue.cautions?.get(id)))],
    [
      'CLIENT_AVOIDED',
      (it) => it.avoidedProductIds.map((id) => nameOf(catalogue.products.get(id))),
    ],
    ['INGREDIENTS_AVOIDED', ({ avoidedIngredients }) => avoidedIngredients],
    ['CLIENT_MEDICATION', ({ medication }) => medication],
    ['CLIENT_NOTES', ({ notes }) => notes],
  ];
  const rows = clients.map((client) =>
    columns.map(([, read]) => [read(client) ?? ''].flat().join('\n')),
  );
  return csvOf([columns.map(([key]) => t(key)), ...rows], createFormats(locale));
}

/** What the ids in the file stand for, so that it can be read without the app. */
function namesIn({ catalogue, nameOf }: Naming): object {
  const { products, indicators, cautions, substances } = catalogue;
  const named = (entries: ReadonlyMap<number, { nameKey: string }> = new Map()): object =>
    Object.fromEntries([...entries].map(([id, entry]) => [id, nameOf(entry)]));
  return {
    products: named(products),
    skinIndicators: named(indicators),
    cautions: named(cautions),
    substances: named(substances),
  };
}

/** What a sheet or a label calls the record. */
function numbersOf({ type }: RecordType, record: Saved<Fields>): object {
  const { uuid, id = null, mixedOn } = record;
  if (type === formulaType.type) return { number: id, reference: referenceOf(uuid) };
  return type === batchType.type
    ? { number: batchNumberOf({ uuid, mixedOn: String(mixedOn) }) }
    : {};
}

interface Everything {
  clients: SavedClient[];
  /** By type. */
  records: Record<string, object[]>;
  pictures: { type: string; uuid: string; isUploaded?: boolean }[];
}

function readEverything(store: AccountStore): Promise<Everything> {
  return reading(store, async () => {
    const all: Everything = { clients: await listClients(store), records: {}, pictures: [] };
    for (const type of store.types.filter((each) => each !== clientType)) {
      all.records[type.type] = (await listRecords(store, type)).map((record) => {
        const { uuid, createdDate, modifiedDate, isUploaded } = record;
        if (type.hasAttachment)
          all.pictures.push({ type: type.type, uuid, isUploaded: isUploaded === true });
        return {
          uuid,
          ...numbersOf(type, record),
          createdDate,
          modifiedDate,
          ...contentIn(type, record),
        };
      });
    }
    return all;
  });
}

/** A ZIP file of all that this device holds of the salon, with the pictures that are within reach. */
export async function exportSalon(
  context: SyncContext,
  { withPictures, ...naming }: Naming & { withPictures: boolean },
): Promise<{ parts: Blob[]; missingPictures: number }> {
  const { clients, records, pictures } = await readEverything(context.store);
  // A browser may keep a Blob on disk, so thousands of photos need not fit in memory.
  const parts: Blob[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  });
  function add(name: string, bytes: Uint8Array): void {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(bytes, true);
  }

  const cards = clients.map(({ uuid, createdDate, base }) => ({
    uuid,
    createdDate,
    ...detailsOf(base),
  }));
  const contents = { exportedAt: context.now(), clients: cards, records, names: namesIn(naming) };
  add('clients.csv', strToU8(clientsCsv(clients, naming)));
  add('salon.json', strToU8(JSON.stringify({ format: 'mixtura-salon', version: 1, ...contents })));

  let missingPictures = 0;
  // After one failed fetch the rest come from this device alone, so a dead network costs one wait.
  let canFetch = true;
  for (const picture of withPictures ? pictures : []) {
    let bytes: ArrayBuffer | undefined;
    try {
      bytes = await loadAttachment(context, {
        ...picture,
        isUploaded: canFetch && picture.isUploaded,
      });
    } catch {
      canFetch = false;
    }
    if (bytes) add(`pictures/${picture.uuid}.jpg`, new Uint8Array(bytes));
    else missingPictures++;
  }
  zip.end();
  return { parts, missingPictures };
}

import * as v from 'valibot';
import type { QueryOf, ReplyOf } from '@/core/contract/endpoint';
import type { getFormulaPage } from '@/core/contract/formulas';
import { entryTextKey } from '@/core/contract/public-texts';
import { detailsOf } from '@/core/domain/client/client-facts';
import { productIdsOf } from '@/core/domain/formula/formula';
import { searchableReferencesOf, type Originals } from '@/core/domain/formula/printed-references';
import {
  holdsWord,
  searchKeyOf,
  searchWords,
  withoutHeading,
  type SearchWord,
} from '@/core/domain/search';
import { conflictType } from '@/core/records/conflict';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { toClient } from '../clients/stored';
import { isLive, storedContent, toFormula, type LiveRow } from './stored';

/** Each product's and condition's names in all languages, folded, by the key of its name. */
async function readEntryNames(db: Db): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('translations')
    .innerJoin('translationKeys', 'translationKeys.key', 'translations.key')
    .select(['translations.key', 'value'])
    .where('type', 'in', ['PRODUCT_NAME', 'SKIN_INDICATOR_NAME'])
    .execute();
  const names = new Map<string, string>();
  for (const { key, value } of rows)
    names.set(key, `${names.get(key) ?? ''} ${searchKeyOf(value)}`);
  return names;
}

/** Folded, by uuid. */
async function readClientNames(db: Db, salonId: number): Promise<Map<string | null, string>> {
  const rows = await db.selectFrom('clients').selectAll().where('salonId', '=', salonId).execute();
  const clients = rows.flatMap((row) => toClient(row) ?? []);
  return new Map(clients.map((client) => [client.uuid, searchKeyOf(detailsOf(client).name)]));
}

async function readOriginals(db: Db, salonId: number): Promise<Originals> {
  const rows = await db
    .selectFrom('records')
    .select('content')
    .where((eb) => eb.and({ salonId, type: conflictType.type }))
    .execute();
  const marks = rows.flatMap(({ content }) =>
    content === null ? [] : v.parse(conflictType.schema, JSON.parse(content)),
  );
  return new Map(marks.map((mark) => [mark.copyUuid, mark]));
}

/** What a formula's card says beside its number, in all languages. */
async function readHeadings(db: Db): Promise<string> {
  const rows = await db
    .selectFrom('translations')
    .select('value')
    .where('key', '=', 'FORMULA_NUMBERED')
    .execute();
  return rows.map(({ value }) => value.replace('{number}', '')).join(' ');
}

/** A search of digits alone means the number: it would also occur in many references and names. */
async function keepMatching(
  db: Db,
  rows: LiveRow[],
  { salonId, typed }: { salonId: number; typed: SearchWord[] },
): Promise<LiveRow[]> {
  const words = withoutHeading(typed, await readHeadings(db));
  const number = /^\d{1,7}$/.exec(words.join(' '))?.[0];
  if (number) return rows.filter(({ id }) => String(id).includes(number));

  const names = await readEntryNames(db);
  const clients = await readClientNames(db, salonId);
  const originals = await readOriginals(db, salonId);
  return rows.filter((row) => {
    const references = searchableReferencesOf(row.uuid, originals);
    const content = storedContent(row);
    const conditions = content.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId }) =>
      names.get(entryTextKey('indicator', skinIndicatorId, 'name')),
    );
    const products = productIdsOf(content).map((id) =>
      names.get(entryTextKey('product', id, 'name')),
    );
    const client = clients.get(row.clientUuid);
    const text = [row.id, references, client, ...conditions, ...products].join(' ');
    return words.every((word) => holdsWord(text, word));
  });
}

export async function readFormulaPage(
  db: Db,
  { salonId, uid }: Caller,
  { pageNo, pageSize, search }: QueryOf<typeof getFormulaPage>,
): Promise<ReplyOf<typeof getFormulaPage>> {
  const own = db
    .selectFrom('formulas')
    .where('salonId', '=', salonId)
    .where('authorUid', '=', uid)
    .where('content', 'is not', null);
  const latestFirst = own.selectAll().orderBy('modifiedAt', 'desc').orderBy('id', 'desc');
  const offset = pageNo * pageSize;
  const toPage = (rows: LiveRow[], count: number): ReplyOf<typeof getFormulaPage> => ({
    mixtures: rows.map(toFormula),
    page: pageNo,
    pageSize,
    totalPages: Math.ceil(count / pageSize),
  });

  const words = searchWords(search);
  if (words.length > 0) {
    const found = await keepMatching(db, (await latestFirst.execute()).filter(isLive), {
      salonId,
      typed: words,
    });
    return toPage(found.slice(offset, offset + pageSize), found.length);
  }
  const rows = await latestFirst.limit(pageSize).offset(offset).execute();
  const { count } = await own
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return toPage(rows.filter(isLive), count);
}

import * as v from 'valibot';
import type { QueryOf, ReplyOf } from '@/core/contract/endpoint';
import type { Formula, getFormulaPage } from '@/core/contract/formulas';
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
import { inBatches } from '@server/platform/db/sql';
import type { Db } from '@server/platform/db/tables';
import { streamedListReply } from '@server/platform/http/replies';
import { mapPaced, paced } from '@server/platform/pace';
import { toClient } from '../clients/stored';
import { CONTENT_BYTES, inPages } from '../feed/page-size';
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
  const names = await mapPaced(rows, (row) => {
    const client = toClient(row);
    return [row.uuid, client ? searchKeyOf(detailsOf(client).name) : ''] as const;
  });
  return new Map(names);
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

/** A formula before its content is read. */
interface Listed {
  id: number;
  bytes: number;
}

/** Reads a megabyte at a time, in the order of the list: formulas may be that large each. */
async function* readInPages(db: Db, listed: Listed[]): AsyncGenerator<LiveRow[]> {
  for await (const page of paced(inPages(listed).flatMap((each) => inBatches(each)))) {
    const ids = page.map(({ id }) => id);
    const rows = await db.selectFrom('formulas').selectAll().where('id', 'in', ids).execute();
    const byId = new Map(rows.filter(isLive).map((row) => [row.id, row]));
    yield ids.flatMap((id) => byId.get(id) ?? []);
  }
}

/** A search of digits alone means the number: it would also occur in many references and names. */
async function keepMatching(
  db: Db,
  listed: Listed[],
  { salonId, typed }: { salonId: number; typed: SearchWord[] },
): Promise<Listed[]> {
  const words = withoutHeading(typed, await readHeadings(db));
  const number = /^\d{1,7}$/.exec(words.join(' '))?.[0];
  if (number) return listed.filter(({ id }) => String(id).includes(number));

  const names = await readEntryNames(db);
  const clients = await readClientNames(db, salonId);
  const originals = await readOriginals(db, salonId);
  const matches = (row: LiveRow): boolean => {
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
  };
  const found = new Set<number>();
  for await (const rows of readInPages(db, listed)) {
    for (const { id } of rows.filter(matches)) found.add(id);
  }
  return listed.filter(({ id }) => found.has(id));
}

async function listPage(
  db: Db,
  { salonId, uid }: Caller,
  { pageNo, pageSize, search }: QueryOf<typeof getFormulaPage>,
): Promise<{ listed: Listed[]; count: number }> {
  const own = db
    .selectFrom('formulas')
    .where('salonId', '=', salonId)
    .where('authorUid', '=', uid)
    .where('content', 'is not', null);
  const latestFirst = own
    .select(['id', CONTENT_BYTES])
    .orderBy('modifiedAt', 'desc')
    .orderBy('id', 'desc');
  const offset = pageNo * pageSize;

  const words = searchWords(search);
  if (words.length > 0) {
    const found = await keepMatching(db, await latestFirst.execute(), { salonId, typed: words });
    return { listed: found.slice(offset, offset + pageSize), count: found.length };
  }
  const listed = await latestFirst.limit(pageSize).offset(offset).execute();
  const { count } = await own
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return { listed, count };
}

/** A page holds as many formulas as were asked for, however large, so they are sent as they are read. */
export async function replyWithFormulaPage(
  db: Db,
  caller: Caller,
  query: QueryOf<typeof getFormulaPage>,
): Promise<ReplyOf<typeof getFormulaPage> | Response> {
  const { pageNo: page, pageSize } = query;
  const { listed, count } = await listPage(db, caller, query);
  const paging = { page, pageSize, totalPages: Math.ceil(count / pageSize) };
  async function* formulas(): AsyncGenerator<Formula> {
    for await (const rows of readInPages(db, listed)) {
      // A formula may have moved to another salon since it was listed.
      yield* rows.filter(({ salonId }) => salonId === caller.salonId).map(toFormula);
    }
  }
  if (inPages(listed).length > 1) return streamedListReply(paging, 'mixtures', formulas());
  const mixtures: Formula[] = [];
  for await (const formula of formulas()) mixtures.push(formula);
  return { mixtures, ...paging };
}

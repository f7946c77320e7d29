import { sql } from 'kysely';
import { monthsBefore } from '@/core/domain/insights/counted-jar';
import { createAccount } from '@server/identity/accounts/accounts';
import type { Connection } from '@server/platform/db/connection';

const JARS_PER_CLIENT = 5;
const JARS_PER_REPORT = 250;
/** Few enough that the server's own writes never wait long. */
const ROWS_PER_INSERT = 20_000;
const KINDS = { client: 1, formula: 2, jar: 3, consent: 4, rating: 5, followUp: 6, reaction: 7 };

export const uuidOf = (kind: keyof typeof KINDS, n: number | string) =>
  `00000000-0000-4000-800${KINDS[kind]}-${typeof n === 'number' ? 1e11 + n : text(`100000000000 + ${n}`)}`;

/** In SQL text or JSON, the value of an expression as text, or as a JSON number. */
const text = (expression: string) => `' || (${expression}) || '`;
const number = (expression: string) => `<${text(expression)}>`;
const json = (content: object) => `'${JSON.stringify(content).replace(/"<(.*?)>"/g, '$1')}'`;

const pick = (values: (number | string)[], index: string) =>
  `case (${index}) % ${values.length} ${values.map((value, at) => `when ${at} then ${value}`).join(' ')} end`;

/** Adds salons after the given one, in three regions. All take part in statistics. */
async function addSalons({ transactInTurn }: Connection, firstId: number, count: number) {
  await transactInTurn(async (tx) => {
    const regions = ['North', 'South', 'West'].map((name) => ({
      name,
      defaultLocale: 'en_GB',
      enabled: 1 as const,
    }));
    const ids = await tx.insertInto('regions').values(regions).returning('id').execute();
    await tx
      .updateTable('accounts')
      .set({ regionId: ids[0].id })
      .where('salonId', '=', firstId)
      .execute();
    await tx.insertInto('sharingSalons').values({ salonId: firstId }).execute();
    for (let n = 1; n < count; n++) {
      const account = {
        email: `salon.${n}@example.com`,
        role: 'APP_USER',
        passwordHash: null,
      } as const;
      const { salonId } = await createAccount(
        tx,
        { ...account, regionId: ids[n % 3].id },
        new Date(),
      );
      await tx.insertInto('sharingSalons').values({ salonId }).execute();
    }
  });
}

/**
 * A year of a brand. Each client has agreed to statistics, and has a formula, two ratings and five
 * jars of a base and two actives. A lot lasts a month. Resolves with one lot, to recall.
 */
export async function addBrand(
  connection: Connection,
  { salonId, salons, jars }: Record<'salonId' | 'salons' | 'jars', number>,
) {
  const { writer, engine } = connection;
  await addSalons(connection, salonId, salons);
  const products = await writer
    .selectFrom('products')
    .select(['id', 'kind'])
    .orderBy('id')
    .execute();
  const indicators = await writer
    .selectFrom('indicators')
    .select('id')
    .orderBy('id')
    .limit(7)
    .execute();
  const idsOf = (wanted: string) =>
    products.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  const months = monthsBefore(new Date());
  const monthAt = (index: string) =>
    pick(
      months.map((month) => `'${month}'`),
      index,
    );

  // `n` counts the rows of one insert, and `c` is the client's number.
  const insert = async (into: string, count: number, client: string, select: string) => {
    for (let from = 0; from < count; from += ROWS_PER_INSERT) {
      const last = Math.min(count, from + ROWS_PER_INSERT) - 1;
      const statement = `
        with recursive numbers (n) as (select ${from} union all select n + 1 from numbers where n < ${last})
        insert into ${into} select ${select} from (select n, ${client} as c from numbers) as numbered`;
      await sql.raw(statement).execute(writer);
    }
  };
  const clients = jars / JARS_PER_CLIENT;
  const salon = `${salonId} + c % ${salons}`;
  const clientUuid = uuidOf('client', 'c');
  const formulaUuid = uuidOf('formula', 'c');
  const firstMonth = `(c / ${salons}) % 8`;
  const jarMonth = monthAt(`${firstMonth} + n % ${JARS_PER_CLIENT}`);
  const mixedOn = `${text(jarMonth)}-10`;
  const now = `'${new Date().toISOString()}'`;
  const skinIndicatorId = number(
    pick(
      indicators.map(({ id }) => id),
      'c',
    ),
  );
  // Primes that divide no number of salons, or a salon's clients would all have the same product.
  const portions = [
    { id: pick(idsOf('BASE').slice(0, 4), 'c % 13'), role: 'BASE', volume: 44 },
    { id: pick(idsOf('ACTIVE').slice(0, 11), 'c'), role: 'ACTIVE', volume: 2 },
    { id: pick(idsOf('ACTIVE').slice(11, 28), 'c'), role: 'ACTIVE', volume: 1 },
  ];
  const components = portions.map(({ id, role, volume }) => {
    return { productId: number(id), role, volume, name: 'Component', lot: text(jarMonth) };
  });

  await insert('clients', clients, 'n', `'${clientUuid}', ${salon}, ${json({ facts: [] })}, 0`);
  const formula = {
    clientUuid,
    skinIndicatorWithPriorityDtos: [{ skinIndicatorId }],
    proposedIds: portions.map(({ id }) => number(`${id} + (c % 19) / 18`)),
  };
  await insert(
    'formulas (uuid, salon_id, author_uid, version, stamp, content, client_uuid, change_seq, created_at, modified_at)',
    clients,
    'n',
    `'${formulaUuid}', ${salon}, '', 1, '', ${json(formula)}, '${clientUuid}', 0, ${now}, ${now}`,
  );
  const ofJar = `n / ${JARS_PER_CLIENT}`;
  const jarUuid = uuidOf('jar', 'n');
  const jar = json({ formulaUuid, clientUuid, mixedOn, language: 'en_GB', components });
  await insert(
    'batches',
    jars,
    ofJar,
    `'${jarUuid}', ${salon}, '', '${clientUuid}', ${jar}, 0, ${now}`,
  );
  for (const { id, volume } of portions) {
    const lot = `replace(${jarMonth}, '-', ''), ${jarMonth}`;
    await insert(
      'jar_lots',
      jars,
      ofJar,
      `'${jarUuid}', ${id}, ${lot}, ${10 * volume}, ${salon}, '${mixedOn}'`,
    );
  }

  async function addRecords(
    kind: keyof typeof KINDS,
    type: string,
    content: object,
    count = clients,
  ) {
    const [uuid, client] = [
      uuidOf(kind, 'n'),
      `n * ${Math.floor(clients / count) | 1} % ${clients}`,
    ];
    await insert(
      'records (uuid, type, salon_id, author_uid, stamp, content, change_seq, created_at, modified_at)',
      count,
      client,
      `'${uuid}', '${type}', ${salon}, '', '', ${json({ clientUuid, ...content })}, 0, ${now}, ${now}`,
    );
    await insert('record_refs', count, client, `'${uuid}', '${clientUuid}'`);
    return client;
  }
  const rated = (severity: string) => [{ skinIndicatorId, severity: number(severity) }];
  const day = (offset: number) => `${text(monthAt(`${firstMonth} + ${offset}`))}-10`;
  const batchUuid = uuidOf('jar', `c * ${JARS_PER_CLIENT}`);
  const signature = { kind: 'drawn', strokes: ['12,40 15,38 90,120'] };
  await addRecords('consent', 'consent', {
    choices: { statistics: true },
    signature,
    seenUuids: [],
  });
  await addRecords('rating', 'visit', {
    formulaUuid,
    day: day(0),
    severities: rated('2 + (c / 3) % 3'),
  });
  await addRecords('followUp', 'visit', {
    batchUuid,
    day: day(1),
    regularity: 'DAILY',
    severities: rated('(c % 23) / 6'),
  });
  const reports = jars / JARS_PER_REPORT;
  const reaction = { batchUuid, components, mixedOn: day(0), noticedOn: day(1), isReported: true };
  const reporter = await addRecords(
    'reaction',
    'reaction',
    { ...reaction, symptoms: ['REDNESS'], severity: 'MILD' },
    reports,
  );
  await insert(
    'reaction_reports (reaction_uuid, batch_uuid, received_on, awaits_mail)',
    reports,
    reporter,
    `'${uuidOf('reaction', 'n')}', '${batchUuid}', '${day(1)}', 0`,
  );
  // What autovacuum does in a database that grew over a year.
  if (engine === 'postgres') await sql`vacuum analyze`.execute(writer);
  return { productId: idsOf('BASE')[0], lots: [months[5]] };
}

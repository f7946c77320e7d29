import * as v from 'valibot';
import { CardMergeSchema, groupCards } from '@/core/domain/client/card-merge';
import { ConsentSchema } from '@/core/domain/consent/consent';
import { presentChoices } from '@/core/domain/consent/present-choices';
import { groupBy, groupByEach } from '@/core/domain/groups';
import { countedJars, type CountedJar, type History } from '@/core/domain/insights/counted-jar';
import { VisitSchema } from '@/core/domain/visit/visit';
import { cardMergeType } from '@/core/records/card-merge';
import { consentType } from '@/core/records/consent';
import { visitType } from '@/core/records/visit';
import { inBatches } from '@server/platform/db/sql';
import type { Db } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';

/** Few, so that a save never waits long behind one read. */
const CLIENTS_PER_READ = 40;

/** Reads stored content. What is deleted or damaged gives nothing, as in the feed. */
function readerOf<Schema extends v.GenericSchema>(schema: Schema) {
  const stored = v.pipe(v.string(), v.parseJson(), schema);
  return (content: string | null): v.InferOutput<Schema>[] => {
    const result = v.safeParse(stored, content);
    return result.success ? [result.output] : [];
  };
}

const readMerge = readerOf(CardMergeSchema);
const readConsent = readerOf(v.pick(ConsentSchema, ['choices', 'signature', 'seenUuids']));
const readVisit = readerOf(VisitSchema);
// These two name only what counts. The whole schemas would check every text on every jar.
const readJar = readerOf(
  v.object({
    formulaUuid: v.string(),
    mixedOn: v.string(),
    components: v.array(
      v.object({ productId: v.number(), role: v.picklist(['BASE', 'ACTIVE']), volume: v.number() }),
    ),
  }),
);
const readFormula = readerOf(
  v.object({
    skinIndicatorWithPriorityDtos: v.array(v.object({ skinIndicatorId: v.number() })),
    proposedIds: v.optional(v.array(v.number())),
  }),
);

/** Each client that is not erased, as a list of cards. */
async function readClients(db: Db, salonId: number): Promise<(readonly string[])[]> {
  const merges = await db
    .selectFrom('records')
    .select('content')
    .where((eb) => eb.and({ salonId, type: cardMergeType.type }))
    .execute();
  const cardsOf = groupCards(merges.flatMap(({ content }) => readMerge(content)));
  const cards = await db
    .selectFrom('clients')
    .select('uuid')
    .where('salonId', '=', salonId)
    .where('content', 'is not', null)
    .orderBy('uuid')
    .execute();
  return [...new Map(cards.map(({ uuid }) => [cardsOf(uuid)[0], cardsOf(uuid)])).values()];
}

async function readJars(
  db: Db,
  salonId: number,
  cards: string[],
): Promise<Map<string | null, History['jars']>> {
  if (cards.length === 0) return new Map();
  const jars = await db
    .selectFrom('batches')
    .select(['uuid', 'clientUuid', 'content'])
    .where('salonId', '=', salonId)
    .where('clientUuid', 'in', cards)
    .orderBy('clientUuid')
    .orderBy('uuid')
    .execute();
  // By client, so that nothing counts from the formula of someone who has not agreed.
  const formulaRows = await db
    .selectFrom('formulas')
    .select(['uuid', 'salonId', 'content'])
    .where('clientUuid', 'in', cards)
    .execute();
  const formulas = new Map(
    formulaRows
      .filter((row) => row.salonId === salonId)
      .map(({ uuid, content }) => [uuid, readFormula(content)[0]]),
  );
  const read = jars.flatMap(({ uuid, clientUuid, content }) =>
    readJar(content).map(({ formulaUuid, mixedOn, components }) => {
      const { skinIndicatorWithPriorityDtos = [], proposedIds } = formulas.get(formulaUuid) ?? {};
      const conditionIds = skinIndicatorWithPriorityDtos.map((each) => each.skinIndicatorId);
      return { uuid, clientUuid, mixedOn, components, conditionIds, proposedIds };
    }),
  );
  return groupBy(read, ({ clientUuid }) => clientUuid);
}

/** The histories of those among the clients who agree to statistics now. */
async function readHistories(
  db: Db,
  salonId: number,
  clients: (readonly string[])[],
): Promise<History[]> {
  const rows = await db
    .selectFrom('recordRefs')
    .innerJoin('records', 'records.uuid', 'recordRefs.recordUuid')
    .select(['targetUuid', 'uuid', 'type', 'salonId', 'content', 'createdAt'])
    .where('targetUuid', 'in', clients.flat())
    .execute();
  const byCard = groupByEach(rows, (row) => (row.salonId === salonId ? [row.targetUuid] : []));
  const rowsOf = (cards: readonly string[], { type }: { type: string }): typeof rows =>
    cards.flatMap((card) => byCard.get(card) ?? []).filter((row) => row.type === type);

  const agreeing = clients.filter((cards) => {
    const consents = rowsOf(cards, consentType).flatMap(({ uuid, content }) =>
      readConsent(content).map((consent) => ({ ...consent, uuid })),
    );
    const { statistics, healthData } = presentChoices(consents, null);
    return statistics === 'given' && healthData !== 'refused';
  });
  const jars = await readJars(db, salonId, agreeing.flat());
  return agreeing.map((cards) => ({
    jars: cards.flatMap((card) => jars.get(card) ?? []),
    visits: rowsOf(cards, visitType).flatMap(({ content, createdAt }) =>
      readVisit(content).map((visit) => ({ ...visit, createdDate: createdAt })),
    ),
  }));
}

/** It holds no snapshot, which on SQLite would keep every tablet's feed waiting. */
export async function readCountedJars(
  db: Db,
  salonId: number,
  months: string[],
): Promise<CountedJar[]> {
  const jars: CountedJar[] = [];
  for await (const clients of paced(inBatches(await readClients(db, salonId), CLIENTS_PER_READ))) {
    for (const history of await readHistories(db, salonId, clients))
      jars.push(...countedJars(history, months, { salonId, client: jars.length }));
  }
  return jars;
}

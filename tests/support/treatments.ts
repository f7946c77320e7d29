import { randomUUID } from 'node:crypto';
import { saveBatch } from '@/core/contract/batches';
import { saveClient } from '@/core/contract/clients';
import { saveFormula } from '@/core/contract/formulas';
import { saveRecord } from '@/core/contract/records';
import { monthsBefore } from '@/core/domain/insights/counted-jar';
import type { Db } from '@server/platform/db/tables';
import { clientBody } from './clients';
import { keyedSave } from './formulas';
import type { createHttpClient } from './http-client';

type User = Pick<ReturnType<typeof createHttpClient>, 'call'>;

export const MONTHS = monthsBefore(new Date());
const MIXED_ON = `${MONTHS[9]}-10`;

export async function pickEntries(db: Db) {
  const products = await db.selectFrom('products').select(['id', 'kind']).orderBy('id').execute();
  const indicators = await db.selectFrom('indicators').select('id').orderBy('id').execute();
  const idsOf = (wanted: string) =>
    products.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  const [[baseId], [activeId, otherActiveId]] = [idsOf('BASE'), idsOf('ACTIVE')];
  return {
    baseId,
    activeId,
    otherActiveId,
    indicatorId: indicators[0].id,
    otherIndicatorId: indicators[1].id,
  };
}

export const save = (user: User, type: string, content: object) =>
  user.call(saveRecord, {
    query: { type },
    body: { uuid: randomUUID(), ...content },
    headers: { 'Idempotency-Key': randomUUID() },
  });

export async function addClient(user: User) {
  const body = clientBody('Zofia Secret');
  await user.call(saveClient, { body });
  return body.uuid;
}

export const consent = (user: User, clientUuid: string, statistics: boolean) =>
  save(user, 'consent', {
    clientUuid,
    statedAt: new Date().toISOString(),
    language: 'en_GB',
    wording: { text: 'Why', healthData: 'Health', photos: 'Photos', statistics: 'Statistics' },
    choices: { statistics },
    signature: statistics ? { kind: 'drawn', strokes: ['12,40 15,38 90,120'] } : null,
    seenUuids: [],
  });

/** A consultation that rates one condition 3, and its jar of 44 ml of base and 2 ml of an active. */
export async function addJar(user: User, clientUuid: string | null, treatment) {
  const {
    baseId,
    activeId,
    indicatorId: skinIndicatorId,
    proposedIds,
    mixedOn = MIXED_ON,
  } = treatment;
  const { uuid: formulaUuid } = await user.call(
    saveFormula,
    keyedSave({ clientUuid, proposedIds, skinIndicatorWithPriorityDtos: [{ skinIndicatorId }] }),
  );
  const severities = [{ skinIndicatorId, severity: 3 }];
  if (clientUuid) await save(user, 'visit', { clientUuid, day: mixedOn, formulaUuid, severities });
  const components = [
    { productId: baseId, role: 'BASE', name: 'Base', volume: 44 },
    ...(activeId ? [{ productId: activeId, role: 'ACTIVE', name: 'Active', volume: 2 }] : []),
  ];
  const jar = { formulaUuid, clientUuid, mixedOn, language: 'en_GB', components };
  const body = { uuid: randomUUID(), createdDate: new Date().toISOString(), ...jar };
  return (await user.call(saveBatch, { body })).uuid;
}

export const addFollowUp = (
  user: User,
  clientUuid: string,
  batchUuid: string,
  { indicatorId, after },
) =>
  save(user, 'visit', {
    clientUuid,
    batchUuid,
    day: `${MONTHS[10]}-10`,
    regularity: 'DAILY',
    severities: [{ skinIndicatorId: indicatorId, severity: after }],
  });

/** A new client who agrees to statistics and gets a jar. With `after`, the client comes back. */
export async function treat(user: User, treatment) {
  const clientUuid = await addClient(user);
  await consent(user, clientUuid, true);
  const batchUuid = await addJar(user, clientUuid, treatment);
  if ('after' in treatment) await addFollowUp(user, clientUuid, batchUuid, treatment);
  return clientUuid;
}

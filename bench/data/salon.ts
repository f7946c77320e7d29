import { randomUUID } from 'node:crypto';
import { putAttachment } from '@/core/contract/attachments';
import { saveRecord } from '@/core/contract/records';
import { portionsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { addDays } from '@/core/domain/jar/shelf-life';
import { batchType } from '@/core/records/batch';
import { clientType } from '@/core/records/client';
import type { Fields, RecordType } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { photoType } from '@/core/records/photo';
import { visitType } from '@/core/records/visit';
import { fact } from '../../tests/support/clients';
import { newKey } from '../../tests/support/formulas';
import { BARE_JPEG } from '../../tests/support/photos';
import type { User } from '../support/servers';
import { A_YEAR } from './sizes';

const SENDERS = 20;
const YEAR_MS = 365 * 24 * 3600 * 1000;
/** One consultation in so many has ratings, and one in so many a photo. */
const [RATED, PHOTOGRAPHED] = [2, 10];
const SYLLABLES = 'ba ce di fo gu ha ke li mo nu pa re si to vu wa'.split(' ');

/** A client of the last year, whose name comes last and whose visits are not the latest. */
export const SOUGHT_CLIENT = 'Zenobia Quist';

export interface NewRecord {
  type: RecordType;
  uuid: string;
  payload: Fields;
}

const record = (type: RecordType, payload: Fields) => ({ type, uuid: randomUUID(), payload });

export function newClient(number: number, name?: string): NewRecord {
  const digits = number.toString(16).padStart(4, '0').split('').reverse();
  const word = digits.map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join('');
  return record(clientType, {
    facts: [fact('name', name ?? `${word} Example`), fact('notes', 'Prefers light textures.')],
    furtherFacts: [fact('phone', String(600_000_000 + number))],
    retracted: [],
  });
}

/** A formula, its jar, the ratings and a photo, in the order of sending. */
export function newConsultation(clientUuid: string, content: FormulaContent, time: Date) {
  const createdDate = time.toISOString();
  const day = createdDate.slice(0, 10);
  const shared = { clientUuid, createdDate };
  const formula = record(formulaType, { ...content, ...shared, modifiedDate: createdDate });
  const jar = record(batchType, {
    ...shared,
    formulaUuid: formula.uuid,
    mixedOn: day,
    useBy: addDays(day, 90),
    language: 'en_GB',
    components: portionsOf(content).map(({ productId, volume }, index) => ({
      productId,
      volume,
      role: index === 0 ? 'BASE' : 'ACTIVE',
      name: `Product ${productId}`,
      inci: 'Aqua, Glycerin, Caprylic/Capric Triglyceride, Cetearyl Alcohol, Tocopherol',
      lot: `L${day.slice(2, 7)}-${productId}`,
    })),
    precautions: ['For external use only. Avoid contact with the eyes.'],
    acknowledgements: [],
  });
  const severities = content.skinIndicatorWithPriorityDtos.map(({ skinIndicatorId }) => ({
    skinIndicatorId,
    severity: 2,
  }));
  const visit = record(visitType, { ...shared, day, severities, formulaUuid: formula.uuid });
  const photo = record(photoType, { ...shared, takenOn: day, liftedRefusalUuids: [] });
  return { formula, jar, visit, photo };
}

/** What waits on a tablet after a time offline: a client, a formula, a jar and ratings, in turn. */
export function waitingRecords(count: number, nextFormula: () => FormulaContent): NewRecord[] {
  return Array.from({ length: count / 4 }, (_, number) => newClient(number)).flatMap((client) => {
    const { formula, jar, visit } = newConsultation(client.uuid, nextFormula(), new Date());
    return [client, formula, jar, visit];
  });
}

/** The request that the app sends for it. */
export const requestFor = ({ type, uuid, payload }: NewRecord) => ({
  endpoint: type.ownRoutes?.save ?? saveRecord,
  query: type.ownRoutes ? undefined : { type: type.type },
  headers: newKey(),
  body: { ...payload, uuid },
});

/** Each series goes in its order, beside the others. */
async function sendAll(author: User, series: NewRecord[][]) {
  const unsent = series.values();
  async function send() {
    for (const records of unsent) {
      for (const { endpoint, ...request } of records.map(requestFor)) {
        await author.call(endpoint, request);
      }
    }
  }
  await Promise.all(Array.from({ length: SENDERS }, send));
}

/** Every year is alike and has clients of its own, so two salons differ only in their past. */
export async function fillSalon(author: User, years: number, nextFormula: () => FormulaContent) {
  for (let yearsAgo = years - 1; yearsAgo >= 0; yearsAgo--) {
    const clients = Array.from({ length: A_YEAR.clients }, (_, index) => {
      const number = yearsAgo * A_YEAR.clients + index;
      return newClient(number, number === 0 ? SOUGHT_CLIENT : undefined);
    });
    const consultations = Array.from({ length: A_YEAR.consultations }, (_, index) => {
      const time = new Date(Date.now() - (yearsAgo + 1 - index / A_YEAR.consultations) * YEAR_MS);
      const { uuid } = clients[index % clients.length];
      const { formula, jar, visit, photo } = newConsultation(uuid, nextFormula(), time);
      return [
        formula,
        jar,
        ...(index % RATED ? [] : [visit]),
        ...(index % PHOTOGRAPHED ? [] : [photo]),
      ];
    });
    await sendAll(
      author,
      clients.map((client) => [client]),
    );
    await sendAll(author, consultations);
    if (yearsAgo > 0) continue;
    // A tablet fetches a picture only to show it, so only the client who is opened needs any.
    for (const { type, uuid, payload } of consultations.flat()) {
      if (type !== photoType || payload.clientUuid !== clients[0].uuid) continue;
      const headers = { 'Content-Type': 'image/jpeg' };
      await author.call(putAttachment, { query: { uuid }, headers, body: BARE_JPEG });
    }
  }
}

// Saves what a salon's tablet would have saved on an earlier day.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { saveBatch, type Batch } from '@/core/contract/batches';
import { saveClient } from '@/core/contract/clients';
import { saveFormula } from '@/core/contract/formulas';
import { setSharing, updateLetterhead } from '@/core/contract/my-salon';
import { saveRecord } from '@/core/contract/records';
import { ClientDetailsSchema, type ClientInput } from '@/core/domain/client/client';
import { editBetween, NO_FACTS } from '@/core/domain/client/client-facts';
import { dayOf } from '@/core/domain/day';
import { FormulaContentSchema } from '@/core/domain/formula/formula';
import { addDays, type Day } from '@/core/domain/jar/shelf-life';
import type { Reaction } from '@/core/domain/reaction/reaction';
import type { Visit } from '@/core/domain/visit/visit';
import { consentWording } from '@/core/i18n/consent-wording';
import type { Api } from '@/device/api/client';
import { batchOf } from '@/features/mixing/batch-of';
import { planMixing } from '@/features/mixing/plan';
import type { Brand } from './session';

const JAR = { volume: 50, baseSize: 44 };

export const daysAgo = (days: number): Day => addDays(dayOf(new Date().toISOString()), -days);
const timeOn = (day: Day, time = '10:00'): string => `${day}T${time}:00.000Z`;

/** Severities from 0 to 4, by condition. */
type Ratings = Record<string, number>;

/** Catalogue entries go by their English names. */
export interface Consultation {
  on: Day;
  conditions: Ratings;
  base: string;
  /** Millilitres. */
  actives: Record<string, number>;
  wash?: string;
  care?: string;
  comment?: string;
  proposed?: string[];
  lotOf: (product: string) => string;
}

type FollowUp = Partial<Pick<Visit, 'regularity' | 'note'>> & { on: Day; conditions: Ratings };
type Complaint = Pick<Reaction, 'noticedOn' | 'symptoms' | 'severity'> & Partial<Reaction>;

export interface Salon {
  /** Resolves with the record's uuid, as `addClient` does. */
  save: (type: string, on: Day, content: object) => Promise<string>;
  addClient: (details: ClientInput, signedOn?: Day) => Promise<string>;
  mix: (clientUuid: string | null, consultation: Consultation) => Promise<Batch>;
  followUp: (jar: Batch, visit: FollowUp) => Promise<string>;
  react: (jar: Batch, complaint: Complaint) => Promise<string>;
}

function formulaOf(consultation: Consultation, idOf: Brand['idOf']): object {
  const { conditions, base, actives, wash, care, comment, proposed } = consultation;
  const activeProducts = Object.entries(actives).map(([name, volume]) => ({
    productId: idOf(name),
    volume,
  }));
  const volume = activeProducts.reduce((left, active) => left - active.volume, JAR.volume);
  const shelf = (name?: string): object[] => (name ? [{ productId: idOf(name) }] : []);
  return {
    skinIndicatorWithPriorityDtos: Object.keys(conditions).map((name, index) => ({
      skinIndicatorId: idOf(name),
      priority: index === 0 ? 'HIGH' : 'MEDIUM',
    })),
    washProducts: shelf(wash),
    readyProducts: shelf(care),
    jarBaseSize: JAR.baseSize,
    proposedIds: proposed?.map(idOf),
    specialMixedProducts: {
      comment,
      baseProducts: [{ productId: idOf(base), volume }],
      activeProducts,
    },
  };
}

/** Gives the account's salon its name, and has it take part in statistics. */
export async function openSalon(api: Api, companyName: string, brand: Brand): Promise<Salon> {
  const { catalogue, translator, idOf } = brand;
  const address = { companyAddressLine1: '1 Imaginary Lane', companyAddressLine2: 'Nowhere' };
  await api.call(updateLetterhead, { body: { companyName, ...address } });
  await api.call(setSharing, { body: { sharesStatistics: true } });
  const wording = consentWording(translator, companyName);

  const save: Salon['save'] = async (type, on, content) => {
    const createdDate = timeOn(on);
    const body = { uuid: randomUUID(), createdDate, modifiedDate: createdDate, ...content };
    return (await api.call(saveRecord, { query: { type }, body })).uuid;
  };
  const severitiesOf = (conditions: Ratings): object[] =>
    Object.entries(conditions).map(([name, severity]) => ({
      skinIndicatorId: idOf(name),
      severity,
    }));

  return {
    save,

    async addClient(input, signedOn) {
      const details = v.parse(ClientDetailsSchema, input);
      const statedAt = timeOn(signedOn ?? daysAgo(1));
      const facts = editBetween(NO_FACTS, details, () => ({ tag: randomUUID(), statedAt }));
      const { uuid } = await api.call(saveClient, { body: { uuid: randomUUID(), ...facts } });
      if (!signedOn) return uuid;
      await save('consent', signedOn, {
        clientUuid: uuid,
        statedAt,
        language: translator.locale,
        wording,
        choices: { healthData: true, photos: true, statistics: true },
        signature: { kind: 'typed', name: details.name },
        seenUuids: [],
      });
      return uuid;
    },

    async mix(clientUuid, consultation) {
      const { on, conditions, base, actives, lotOf } = consultation;
      const content = v.parse(FormulaContentSchema, {
        ...formulaOf(consultation, idOf),
        clientUuid,
      });
      const [formulaUuid, createdDate] = [randomUUID(), timeOn(on)];
      const dates = { createdDate, modifiedDate: createdDate };
      await api.call(saveFormula, { body: { uuid: formulaUuid, ...dates, ...content } });
      const rating = { clientUuid, formulaUuid, day: on, severities: severitiesOf(conditions) };
      if (clientUuid) await save('visit', on, rating);

      const lots = Object.fromEntries(
        [base, ...Object.keys(actives)].map((name) => [idOf(name), lotOf(name)]),
      );
      const plan = planMixing(content, { catalogue });
      const jar = batchOf(plan, { formulaUuid, mixedOn: on, lots, catalogue, translator });
      const body = { uuid: randomUUID(), createdDate: timeOn(on, '10:30'), ...jar };
      return api.call(saveBatch, { body });
    },

    followUp: ({ uuid, clientUuid }, { on, conditions, regularity = 'DAILY', note }) =>
      save('visit', on, {
        createdDate: timeOn(on, '09:30'),
        clientUuid,
        batchUuid: uuid,
        day: on,
        severities: severitiesOf(conditions),
        regularity,
        note,
      }),

    react: ({ uuid, clientUuid, mixedOn, components }, complaint) =>
      save('reaction', complaint.noticedOn, {
        clientUuid,
        batchUuid: uuid,
        mixedOn,
        components,
        ...complaint,
      }),
  };
}

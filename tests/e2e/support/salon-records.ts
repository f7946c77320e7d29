import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { saveBatch } from '@/core/contract/batches';
import { saveClient } from '@/core/contract/clients';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { saveFormula, type Formula } from '@/core/contract/formulas';
import { ClientDetailsSchema, type ClientInput } from '@/core/domain/client/client';
import { editBetween, NO_FACTS } from '@/core/domain/client/client-facts';
import type { Priority } from '@/core/domain/formula/formula';
import { newKey } from '../../support/formulas';
import type { Credentials, Installation } from './installation';

interface Visit {
  /** A day, such as `2025-03-02`. */
  on: string;
  conditions?: Record<string, Priority>;
  /** Millilitres by product, the base first. */
  cream: Record<string, number>;
  cleansers?: string[];
  care?: string[];
}

/** Puts a consultant's earlier work on the server. Catalogue entries go by their English names. */
export async function recordsOf(server: Installation, consultant: Credentials) {
  const api = await server.apiAs(consultant);
  const { products, indicators, cautions } = toCatalogue(await api.call(getEvaluationData));
  const texts = await server.db
    .selectFrom('translations')
    .select(['key', 'value'])
    .where('locale', '=', 'en_GB')
    .execute();
  const english = new Map(texts.map(({ key, value }) => [key, value]));

  function idIn(entries: ReadonlyMap<number, { nameKey: string }> | undefined, name: string) {
    const found = [...(entries ?? [])].find(([, { nameKey }]) => english.get(nameKey) === name);
    if (!found) throw new Error(`The catalogue has no "${name}"`);
    return found[0];
  }
  const lineOf = (name: string, volume = 0) => ({ productId: idIn(products, name), volume });

  return {
    async addClient(details: ClientInput & { cautions?: string[]; avoids?: string[] }) {
      const wanted = v.parse(ClientDetailsSchema, {
        consentDate: '2025-03-02',
        cautionIds: details.cautions?.map((name) => idIn(cautions, name)),
        avoidedProductIds: details.avoids?.map((name) => idIn(products, name)),
        ...details,
      });
      const statedAt = new Date().toISOString();
      const facts = editBetween(NO_FACTS, wanted, () => ({
        tag: randomUUID().slice(-12),
        statedAt,
      }));
      return (await api.call(saveClient, { body: { uuid: randomUUID(), ...facts } })).uuid;
    },

    addFormula(clientUuid: string | null, { on, conditions = {}, cream, cleansers, care }: Visit) {
      const portions = Object.entries(cream).map(([name, volume]) => lineOf(name, volume));
      const body = {
        uuid: randomUUID(),
        clientUuid,
        modifiedDate: `${on}T10:00:00.000Z`,
        skinIndicatorWithPriorityDtos: Object.entries(conditions).map(([name, priority]) => ({
          skinIndicatorId: idIn(indicators, name),
          priority,
        })),
        specialMixedProducts: {
          baseProducts: portions.slice(0, 1),
          activeProducts: portions.slice(1),
        },
        washProducts: cleansers?.map((name) => lineOf(name)),
        readyProducts: care?.map((name) => lineOf(name)),
      };
      return api.call(saveFormula, { headers: newKey(), body });
    },

    /** Mixes a formula's base on the day of its visit. */
    addBatch({ uuid, clientUuid, createdDate, specialMixedProducts }: Formula, lot = '') {
      const components = specialMixedProducts.baseProducts.map((portion) => ({
        ...portion,
        role: 'BASE' as const,
        name: 'Base',
        lot,
      }));
      const batch = { formulaUuid: uuid, clientUuid, createdDate, language: 'en_GB', components };
      const mixedOn = createdDate.slice(0, 10);
      return api.call(saveBatch, { body: { uuid: randomUUID(), mixedOn, ...batch } });
    },
  };
}

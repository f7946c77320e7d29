import { randomUUID } from 'node:crypto';
import { saveRecord } from '@/core/contract/records';
import { newKey } from '../../support/formulas';
import { sampleOf } from '../../support/record-samples';
import { recordsOf } from './salon-records';

export const BASE = 'Light cream base';

/** A client with a formula and its jar, and a way to save what a second tablet would. */
export async function salonOn(server) {
  const consultant = await server.addAccount();
  const [records, api] = [await recordsOf(server, consultant), await server.apiAs(consultant)];
  const clientUuid = await records.addClient({ name: 'Ada' });
  const visit = { on: '2025-04-06', conditions: { Wrinkles: 'HIGH' }, cream: { [BASE]: 44 } };
  const formula = await records.addFormula(clientUuid, visit);
  const jar = await records.addBatch(formula, 'QQ-9000');
  const save = (type, content) =>
    api.call(saveRecord, {
      query: { type: type.type },
      headers: newKey(),
      body: { ...sampleOf(type, { mark: 'sample' }), uuid: randomUUID(), ...content },
    });
  const [{ productId }] = jar.components;
  return { consultant, records, api, clientUuid, formula, jar, productId, save };
}

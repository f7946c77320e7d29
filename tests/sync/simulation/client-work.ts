import { batchType } from '@/core/records/batch';
import { clientType } from '@/core/records/client';
import { contentIn } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { giveBatchTo } from '@/device/db/batches';
import { sampleOf } from '../../support/record-types';
import type { Desk } from './desk';
import { cautionMark } from './marks';

// What a consultant does with clients and jars, through the functions that the screens call.

export type ClientChange = 'addCaution' | 'removeCaution' | 'notes';

export async function addClient(desk: Desk) {
  const { app, store, ledger, now } = desk;
  const id = ledger.newNumber();
  const uuid = await app.createClient(store, { name: `Client ${id}`, cautionIds: [id] }, now());
  await desk.noteMerge({ type: clientType, uuid, content: {} }, [uuid, cautionMark(id)]);
}

export async function editClient(desk: Desk, step: { pick: number; change: ClientChange }) {
  const { app, store, ledger, now } = desk;
  const clients = await app.listClients(store);
  clients.sort((one, other) => one.name.localeCompare(other.name));
  const seen = clients.at(step.pick % clients.length);
  if (!seen) return addClient(desk);
  const id = ledger.newNumber();
  const [oldest, ...others] = seen.cautionIds;
  const changes = {
    addCaution: { cautionIds: [...seen.cautionIds, id] },
    removeCaution: { cautionIds: others },
    notes: { notes: `Note ${id}` },
  };
  await app.editClient(store, { seen, wanted: { ...seen, ...changes[step.change] }, now: now() });
  if (step.change === 'removeCaution') desk.noteRetracted(cautionMark(oldest));
  if (step.change !== 'addCaution') return;
  await desk.noteMerge({ type: clientType, uuid: seen.uuid, content: {} }, [cautionMark(id)]);
}

export async function erase(desk: Desk, { pick }: { pick: number }) {
  const client = await desk.pick(clientType, pick);
  if (!client) return;
  await desk.app.eraseClient(desk.store, client.uuid, desk.now());
  desk.ledger.erased.add(client.uuid);
  desk.ledger.givenUp.add(client.uuid);
}

export async function mix(desk: Desk, step: { pick: number; isForClient: boolean }) {
  const formula = await desk.pick(formulaType, step.pick);
  if (!formula) return;
  const refs = { formula: formula.uuid, client: step.isForClient ? formula.clientUuid : null };
  const content = sampleOf(batchType, { mark: `lot ${desk.ledger.newNumber()}`, refs });
  const batch = await desk.app.recordBatch(desk.store, content, desk.now());
  if (!batch) return;
  await desk.noteMerge({ type: batchType, uuid: batch.uuid, content });
  desk.noteNaming(batch.uuid, 'formulaUuid', formula);
}

export async function giveJar(desk: Desk, step: { pick: number; client: number }) {
  if (desk.tablet.release === '0.2.0') return;
  const batch = await desk.pick(batchType, step.pick);
  const clientUuid = (await desk.pick(clientType, step.client))?.uuid;
  if (!clientUuid || batch?.clientUuid !== null) return;
  const { uuid } = batch;
  if (!(await giveBatchTo(desk.store, { uuid, clientUuid, now: desk.now() }))) return;
  const content = contentIn(batchType, { ...batch, clientUuid });
  await desk.noteMerge({ type: batchType, uuid, content }, [`${uuid} clientUuid`]);
  desk.noteGiven(batch);
}

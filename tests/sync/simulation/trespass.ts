import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { getClient } from '@/core/contract/clients';
import { getFormula, IDEMPOTENCY_HEADER } from '@/core/contract/formulas';
import { deleteRecord, saveRecord } from '@/core/contract/records';
import { clientType } from '@/core/records/client';
import { formulaType } from '@/core/records/formula';
import { readSalonOf } from '@server/identity/salons/membership';
import { heldOnServer, type Held } from './holdings';
import type { World } from './world';

function attemptsOn({ type, uuid, head, content }: Held) {
  const { id, stamp, createdDate } = head;
  const { save = saveRecord, remove = deleteRecord } = type.ownRoutes ?? {};
  // Without its client, whose own 404 would hide a fault in the record's route.
  const clients = Object.keys(type.refs).filter(
    (field) => content[field] && type.refs[field] === clientType,
  );
  const refs = Object.fromEntries(clients.map((field) => [field, randomUUID()]));
  const body = { ...content, ...refs, uuid, stamp, createdDate };
  return [
    { route: save, query: { type: type.type }, body },
    { route: remove, query: { type: type.type, uuid, stamp } },
    ...(type === formulaType ? [{ route: getFormula, query: { id } }] : []),
    ...(type === clientType ? [{ route: getClient, query: { uuid } }] : []),
  ];
}

/** An outsider names one record of each type, with all that its owner would send. */
export async function trespass({ server, users }: World, { user }: { user: number }) {
  const { db, logInAs } = server.running;
  const outsider = users[1 - user];
  const { salon, holdings } = await heldOnServer(db, users[user].id);
  if (salon === (await readSalonOf(db, outsider.id)).uid) return;
  const { send } = await logInAs(outsider.email);
  const oneOfEachType = new Map(holdings.map((held) => [held.type, held])).values();
  for (const held of oneOfEachType) {
    for (const { route, ...request } of attemptsOn(held)) {
      const { status } = await send(route, {
        ...request,
        headers: { [IDEMPOTENCY_HEADER]: randomUUID() },
      });
      expect(status, `Promise 4: ${route.method} of another salon's ${held.type.type}`).toBe(404);
    }
  }
}

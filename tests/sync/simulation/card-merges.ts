import { expect } from 'vitest';
import { groupCards } from '@/core/domain/client/card-merge';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import { contentIn, referencesIn } from '@/core/records/define-record';
import { mergeCards as merge } from '@/device/db/card-merges';
import { findClient } from '@/device/db/clients';
import { listRecords, listRecordsNaming } from '@/device/db/read-records';
import { addClient } from './client-work';
import type { Desk } from './desk';
import type { Survey } from './survey';
import type { World } from './world';

/** Where the tablet has only one client, its user first makes a second card. */
export async function mergeCards(desk: Desk, step: { pick: number; other: number }) {
  const { app, store, ledger } = desk;
  if ((await app.listClients(store)).length < 2) await addClient(desk);
  if (desk.tablet.release === '0.2.0') return;
  const one = (await desk.pick(clientType, step.pick))?.uuid;
  const other = (await desk.pick(clientType, step.pick + 1 + step.other * 2))?.uuid;
  const before = new Set((await listRecords(store, cardMergeType)).map(({ uuid }) => uuid));
  await merge(store, { one, other, now: desk.now() });
  const made = (await listRecords(store, cardMergeType)).find(({ uuid }) => !before.has(uuid));
  if (!made) return;
  const content = contentIn(cardMergeType, made);
  await desk.noteMerge({ type: cardMergeType, uuid: made.uuid, content });
  ledger.merges.push({ ...content, uuid: made.uuid });
  ledger.tie(one, [other]);
  ledger.tie(other, [one]);
}

/** Merged cards hold the same facts, show the same records, and are erased together. */
export async function checkMerges({ ledger, server }: World, found: Survey) {
  for (const { holdings, seats } of found) {
    const merges = holdings.flatMap(({ type, content }) => (type === cardMergeType ? content : []));
    const cardsOf = groupCards(merges);
    const cards = holdings.filter(({ type }) => type === clientType);
    for (const { uuid, content } of cards.filter((card) => cardsOf(card.uuid).length > 1)) {
      const group = cardsOf(uuid);
      for (const other of cards.filter((card) => group.includes(card.uuid))) {
        expect(other.content, 'A merged card lacks a fact, on 0.2.0').toEqual(content);
      }
      const about = holdings.filter((held) =>
        referencesIn(held.type, held.content, clientType).some((card) => group.includes(card)),
      );
      for (const { store } of seats) {
        expect((await findClient(store, uuid))?.base.facts).toEqual(content.facts);
        const shown = await Promise.all(
          store.types.map((type) => listRecordsNaming(store, type, uuid)),
        );
        expect(
          new Set(shown.flat().map((record) => record.uuid)),
          'A merged client lacks a record',
        ).toEqual(new Set(about.map((held) => held.uuid)));
      }
    }
  }

  // A merge that was parked, discarded or lost in a restore may never have met the erasure.
  if (ledger.wasRestored || ledger.wasLeft || ledger.discarded.size > 0) return;
  for (const { clientUuid, otherClientUuid } of ledger.merges) {
    const erased = await server.running.db
      .selectFrom('clients')
      .select('uuid')
      .where('uuid', 'in', [clientUuid, otherClientUuid])
      .where('content', 'is', null)
      .execute();
    expect(erased, 'One card of a merged client outlived its erasure').not.toHaveLength(1);
  }
}

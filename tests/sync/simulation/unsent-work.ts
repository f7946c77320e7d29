import { expect } from 'vitest';
import { referencesIn } from '@/core/records/define-record';
import { isStuck, listEntries } from '@/device/db/outbox';
import { discardEntry } from '@/device/db/unsent-records';
import { readSalonOf } from '@server/identity/salons/membership';
import { cursorAt } from '@server/records/feed/cursor';
import { deskAt, type Desk } from './desk';
import { marksOfEntry } from './holdings';
import type { Jam } from './sim-network';
import type { World } from './world';

// Entries that keep failing, and entries that are carried to another tablet in a file.

/** From now on, every write to the record of one waiting entry fails. */
export async function jam(world: World, desk: Desk, step: { pick: number; reply: Jam }) {
  const entries = await listEntries(desk.store);
  const entry = entries.at(step.pick % entries.length);
  if (entry) world.network.jams.set(entry.uuid, step.reply);
}

/** Checks a sync that met nothing but jams: it must have done all that they leave possible. */
export async function checkSyncWentOn({ network, server }: World, { store, user }: Desk) {
  if ((await store.state.get('login'))?.ended) return;
  const { db } = server.running;
  const salon = await readSalonOf(db, user.id);
  const headOf = (cursor = '') => cursor.replace(/^\d+/, '');
  expect(
    headOf((await store.state.get('feedState'))?.cursor),
    'A stuck entry held back the pull',
  ).toBe(headOf(await cursorAt(db, salon.id, 0)));

  const held = new Set<string>();
  for (const entry of await listEntries(store)) {
    if (entry.refusal) continue;
    const needs = [entry.uuid, ...referencesIn(store.typeOf(entry), entry.payload ?? {})];
    const hasCause = network.jams.has(entry.uuid) || needs.some((uuid) => held.has(uuid));
    expect(hasCause, `A stuck entry held back a ${entry.type} that does not need it`).toBe(true);
    held.add(entry.uuid);
  }
}

export async function discardStuck({ store, ledger }: Desk) {
  const entry = (await listEntries(store)).find(isStuck);
  if (!entry) return;
  await discardEntry(store, entry.key);
  for (const mark of marksOfEntry(entry)) {
    ledger.owed.delete(mark);
    ledger.discarded.add(mark);
  }
  // Without a client's creation, the server refuses the client's edits.
  ledger.contested.add(entry.uuid);
  if (entry.action === 'delete') ledger.erased.delete(entry.uuid);
  if (entry.action === 'delete' || entry.payload.retracted?.length > 0) ledger.removed.clear();
}

export async function carryOver(world: World, from: Desk, step: { user: number; to: number }) {
  const to = await deskAt(world, { tablet: step.to, user: step.user });
  const file = await from.app.exportOutbox(from.store);
  const result = await to.app.importOutbox(to.store, new Blob([file]));
  world.ledger.wasImported = true;
  if ('problem' in result) {
    expect(to.tablet.release, `An import was refused as ${result.problem}`).not.toBe('today');
  } else if (to.tablet.release === '0.2.0') {
    // That release leaves a jar with the original.
    const { namings } = world.ledger;
    for (const naming of namings) if (file.includes(naming.by)) namings.delete(naming);
  }
}

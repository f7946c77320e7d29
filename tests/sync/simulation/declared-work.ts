import * as v from 'valibot';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import { contentIn, type Fields, type RecordType } from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';
import { findType } from '@/core/records/registry';
import type { Saved } from '@/device/db/read-records';
import { deleteRecord, saveRecord } from '@/device/db/write-records';
import { sampleOf, TEST_REGISTRY } from '../../support/record-types';
import type { Desk } from './desk';
import { marksOf, versionOf } from './marks';

// What a user does with every other registered type, as far as its declaration says.

export const DECLARED_TYPES = TEST_REGISTRY.filter(
  (type) => !type.ownRoutes && !type.isBookkeeping && type !== cardMergeType,
).map(({ type }) => type);

export interface DeclaredStep {
  of: string;
  action: 'create' | 'edit' | 'retract' | 'give' | 'delete';
  pick: number;
  client: number | null;
}

const newMark = (desk: Desk, type: RecordType, seen?: Fields) =>
  isVersioned(type) ? desk.nextMark(seen) : `n${desk.ledger.newNumber()}`;

async function save(desk: Desk, type: RecordType, content: Fields, seen?: Saved<Fields>) {
  const { uuid, base, createdDate } = seen ?? {};
  const edit = { uuid, base, createdDate, isWhole: !seen || type.merge === 'immutable' };
  const result = await saveRecord(desk.store, type, { ...edit, content, now: desk.now() });
  if (!result) return undefined;
  const saved = { type, uuid: result.uuid, content };
  const before = seen && contentIn(type, seen);
  if (isVersioned(type)) {
    await desk.noteVersion(saved, before);
    return versionOf(content);
  }
  const known = before ? marksOf({ ...saved, content: before }) : [];
  const added = marksOf(saved).filter((mark) => !known.includes(mark));
  await desk.noteMerge(saved, added);
  return saved.uuid;
}

async function create(desk: Desk, type: RecordType, step: DeclaredStep) {
  const named = new Map<string, Saved<Fields>>();
  for (const [field, target] of Object.entries(type.refs)) {
    const isOptional = v.is(type.schema.entries[field], null);
    const pick = target === clientType ? step.client : step.pick;
    const record = pick === null && isOptional ? undefined : await desk.pick(target, pick ?? 0);
    if (record) named.set(field, record);
    else if (!isOptional) return;
  }
  const refs = Object.fromEntries(
    [...named].map(([field, it]) => [type.refs[field].type, it.uuid]),
  );
  const by = await save(desk, type, sampleOf(type, { mark: newMark(desk, type), refs }));
  for (const [field, record] of named) {
    if (by && isVersioned(type.refs[field])) desk.noteNaming(by, field, record);
  }
}

/** An edit of a set of facts holds only what changes. */
const withoutFacts = (type: RecordType, seen: Fields) =>
  contentIn(type, { ...seen, facts: [], retracted: [] });

async function edit(desk: Desk, type: RecordType, seen: Saved<Fields>) {
  const sample = sampleOf(type, { mark: newMark(desk, type, contentIn(type, seen)) });
  const refs = Object.fromEntries(Object.keys(type.refs).map((field) => [field, seen[field]]));
  const content = isVersioned(type)
    ? { ...sample, ...refs }
    : { ...withoutFacts(type, seen), facts: sample.facts };
  await save(desk, type, content, seen);
}

async function retract(desk: Desk, type: RecordType, seen: Saved<Fields>) {
  const retracted = seen.facts.slice(0, 1).map(({ tag }) => tag);
  if (!(await save(desk, type, { ...withoutFacts(type, seen), retracted }, seen))) return;
  for (const tag of retracted) desk.noteRetracted(tag);
}

async function give(desk: Desk, type: RecordType, seen: Saved<Fields>, pick: number) {
  const field = Object.keys(type.refs).find((each) => type.refs[each] === clientType);
  const client = await desk.pick(clientType, pick);
  if (!field || !client || seen[field] !== null) return;
  const content = { ...withoutFacts(type, seen), [field]: client.uuid };
  if (await save(desk, type, content, seen)) desk.noteGiven(seen);
}

/** An action that the type's merge rule does not allow becomes one that it does. */
export async function workOnDeclared(desk: Desk, step: DeclaredStep) {
  const { action } = step;
  const type = findType(desk.app.types, step.of);
  if (!type) return;
  const seen = action === 'create' ? undefined : await desk.pick(type, step.pick);
  if (!seen) return create(desk, type, step);
  if (action === 'delete') {
    const isDeleted = await deleteRecord(desk.store, type, { seen, now: desk.now() });
    return isDeleted && desk.noteDeleted(type, seen);
  }
  if (action === 'give' && !isVersioned(type)) return give(desk, type, seen, step.client ?? 0);
  if (action === 'retract' && type.merge === 'mergeFacts') return retract(desk, type, seen);
  return type.merge === 'immutable' ? create(desk, type, step) : edit(desk, type, seen);
}

import { deleteRecord, saveRecord } from '@/core/contract/records';
import { batchType } from '@/core/records/batch';
import type { RecordType } from '@/core/records/define-record';
import { isVersioned } from '@/core/records/merging';
import { findType } from '@/core/records/registry';
import { refuse } from '@server/platform/http/api-error';
import { parseInput } from '@server/platform/http/input';
import { route } from '@server/platform/http/route';
import type { Services } from '@server/platform/services';
import { deleteUnclaimedBatch } from '../batches/stored';
import { writeWithIdempotencyKey } from '../feed/keyed-write';
import { writeUnderSalonLock } from '../feed/salon-write';
import { deleteEnded } from './endings';
import { mergeIntoRecord, removeRecord, replaceRecord } from './writes';

function sharedType({ recordTypes }: Services, name: string): RecordType {
  const type = findType(recordTypes, name);
  return type && !type.ownRoutes
    ? type
    : refuse('INVALID', 'ERROR_INVALID_VALUE', { field: 'type' });
}

export const sharedRecordRoutes = [
  route(saveRecord, async (call) => {
    const type = sharedType(call.services, call.query.type);
    const save = { type, sent: call.body, content: parseInput(type.schema, call.body) };
    if (!isVersioned(type)) {
      const { record, hasDeleted } = await writeUnderSalonLock(call, null, async (write) => ({
        record: await mergeIntoRecord(write, save),
        hasDeleted: await deleteEnded(write, call.services.recordTypes, save),
      }));
      if (hasDeleted) await call.services.dropOldPages();
      return record ?? refuse('DELETED');
    }
    const head = await writeWithIdempotencyKey(call, {
      audit: null,
      content: call.rawBody,
      change: (write) => replaceRecord(write, save),
    });
    return { ...save.content, ...head };
  }),

  route(deleteRecord, async (call) => {
    const { services, query } = call;
    await writeUnderSalonLock(call, null, (write) =>
      query.type === batchType.type
        ? deleteUnclaimedBatch(write, query.uuid)
        : removeRecord(write, sharedType(services, query.type), query),
    );
    await services.dropOldPages();
    return true as const;
  }),
];

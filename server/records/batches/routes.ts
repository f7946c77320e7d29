import { saveBatch } from '@/core/contract/batches';
import { route } from '@server/platform/http/route';
import { writeUnderSalonLock } from '../feed/salon-write';
import { storeBatch } from './stored';

export const batchRoutes = [
  route(saveBatch, (call) =>
    writeUnderSalonLock(call, null, (write) => storeBatch(write, call.body)),
  ),
];

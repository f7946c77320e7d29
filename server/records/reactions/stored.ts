import type { PastReaction } from '@/core/domain/catalogue/safety-data';
import { contentIn, type Fields } from '@/core/records/define-record';
import { reactionType } from '@/core/records/reaction';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { rowsNaming } from '../shared/stored';

export async function reactionsOf(
  db: Db,
  caller: Caller,
  clientUuid: string,
): Promise<PastReaction[]> {
  const rows = await rowsNaming({ tx: db, caller }, reactionType, clientUuid);
  return rows.flatMap(({ uuid, content }) =>
    content ? { ...contentIn(reactionType, JSON.parse(content) as Fields), uuid } : [],
  );
}

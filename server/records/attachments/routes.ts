import {
  ATTACHMENT_TYPE,
  getAttachment,
  MAX_ATTACHMENT_PX,
  putAttachment,
} from '@/core/contract/attachments';
import { readJpeg } from '@/core/domain/photo/jpeg';
import { findType, type Registry } from '@/core/records/registry';
import { flag } from '@server/platform/db/sql';
import { refuse } from '@server/platform/http/api-error';
import { fileReply } from '@server/platform/http/replies';
import { pictureRoute } from '@server/platform/http/route';
import { writeUnderSalonLock, type SalonWrite } from '../feed/salon-write';
import { putRecord, storedContent } from '../shared/stored';

function requireBarePicture(bytes: Uint8Array): void {
  const { width, height, bare } = readJpeg(bytes) ?? refuse('INVALID', 'ERROR_PHOTO_NOT_JPEG');
  if (bare.length !== bytes.length) refuse('INVALID', 'ERROR_PHOTO_METADATA');
  if (Math.max(width, height) > MAX_ATTACHMENT_PX) {
    refuse('INVALID', 'ERROR_PHOTO_PIXELS', { param: String(MAX_ATTACHMENT_PX) });
  }
}

/** Bytes are taken only for a record that stands, so none outlasts a delete or an erasure. */
async function attach(
  write: SalonWrite,
  types: Registry,
  { uuid, bytes }: { uuid: string; bytes: Uint8Array },
): Promise<void> {
  const { tx, caller } = write;
  const row = await tx
    .selectFrom('records')
    .selectAll()
    .where((eb) => eb.and({ uuid, salonId: caller.salonId }))
    .executeTakeFirst();
  const type = row && findType(types, row.type);
  if (!row || !type?.hasAttachment) refuse('NOT_FOUND');
  const content = storedContent(type, row) ?? refuse('DELETED');
  if (row.isUploaded) return;

  await tx
    .insertInto('attachments')
    .values({ recordUuid: uuid, bytes: Buffer.from(bytes) })
    .execute();
  await tx
    .updateTable('records')
    .set({ isUploaded: flag(true) })
    .where('uuid', '=', uuid)
    .execute();
  // As a write in the feed, so that tablets hear of the picture, and notice if a restore takes it.
  await putRecord(write, type, { ...row, content });
}

export const attachmentRoutes = [
  pictureRoute(putAttachment, async (call) => {
    const { services, query, body: bytes } = call;
    requireBarePicture(bytes);
    await writeUnderSalonLock(call, null, (write) =>
      attach(write, services.recordTypes, { uuid: query.uuid, bytes }),
    );
    return true as const;
  }),

  pictureRoute(getAttachment, async ({ services, caller, query }) => {
    const row = await services.db
      .selectFrom('attachments')
      .innerJoin('records', 'records.uuid', 'attachments.recordUuid')
      .select('bytes')
      .where((eb) => eb.and({ uuid: query.uuid, salonId: caller.salonId }))
      .executeTakeFirst();
    const content = new Uint8Array(row?.bytes ?? refuse('NOT_FOUND'));
    return fileReply({ content, mediaType: ATTACHMENT_TYPE, fileName: 'photo.jpg' });
  }),
];

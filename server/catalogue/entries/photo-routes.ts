import { createHash } from 'node:crypto';
import { ATTACHMENT_TYPE } from '@/core/contract/attachments';
import {
  getProductPhoto,
  MAX_PRODUCT_PHOTO_PX,
  putProductPhoto,
} from '@/core/contract/product-photos';
import { readJpeg } from '@/core/domain/photo/jpeg';
import type { Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { fileReply } from '@server/platform/http/replies';
import { pictureRoute } from '@server/platform/http/route';

/** An editor that is still open may yet save a photo that no product has. */
const KEPT_UNUSED_MS = 7 * 24 * 3_600_000;

async function removeUnused(tx: Tx, now: Date): Promise<void> {
  await tx
    .deleteFrom('productPhotos')
    .where('uploadedAt', '<', new Date(now.getTime() - KEPT_UNUSED_MS).toISOString())
    .where('hash', 'not in', tx.selectFrom('products').select('photo'))
    .execute();
}

export const productPhotoRoutes = [
  pictureRoute(putProductPhoto, async ({ services, body }) => {
    const { width, height, bare } = readJpeg(body) ?? refuse('INVALID', 'ERROR_PHOTO_NOT_JPEG');
    if (Math.max(width, height) > MAX_PRODUCT_PHOTO_PX) {
      refuse('INVALID', 'ERROR_PHOTO_PIXELS', { param: String(MAX_PRODUCT_PHOTO_PX) });
    }
    const hash = createHash('sha256').update(bare).digest('hex');
    const uploadedAt = services.now().toISOString();
    await services.write(null, async (tx) => {
      await removeUnused(tx, services.now());
      await tx
        .insertInto('productPhotos')
        .values({ hash, uploadedAt, bytes: Buffer.from(bare) })
        .onConflict((conflict) => conflict.column('hash').doUpdateSet({ uploadedAt }))
        .execute();
    });
    return { photo: hash };
  }),

  pictureRoute(getProductPhoto, async ({ services, query }) => {
    const stored = services.db.selectFrom('productPhotos').select('bytes');
    const row = await stored.where('hash', '=', query.photo).executeTakeFirst();
    const content = new Uint8Array(row?.bytes ?? refuse('NOT_FOUND'));
    return fileReply({ content, mediaType: ATTACHMENT_TYPE, fileName: 'product.jpg' });
  }),
];

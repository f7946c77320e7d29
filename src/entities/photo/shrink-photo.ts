import {
  ATTACHMENT_TYPE,
  MAX_ATTACHMENT_BYTES,
  MAX_ATTACHMENT_PX,
} from '@/core/contract/attachments';
import { readJpeg } from '@/core/domain/photo/jpeg';
import { drawPicture } from '@/ui/draw-picture';

/** Tried in turn. Even pure noise fits at the last. */
const STEPS = [
  { side: MAX_ATTACHMENT_PX, quality: 0.85 },
  { side: MAX_ATTACHMENT_PX, quality: 0.7 },
  { side: 1280, quality: 0.7 },
  { side: 1024, quality: 0.65 },
  { side: 640, quality: 0.6 },
];

interface Limits {
  steps: readonly { side: number; quality: number }[];
  maxBytes: number;
}
const CLIENT_PHOTO: Limits = { steps: STEPS, maxBytes: MAX_ATTACHMENT_BYTES };

/** Redraws a file or the camera's frame as an upright JPEG without metadata. Rejects if it is no picture. */
export async function shrinkPhoto(
  source: Blob | HTMLVideoElement,
  { steps, maxBytes } = CLIENT_PHOTO,
): Promise<ArrayBuffer> {
  const picture = await createImageBitmap(source);
  try {
    for (const { side, quality } of steps) {
      const encoded = await new Promise<Blob | null>((resolve) =>
        drawPicture(picture, side).toBlob(resolve, ATTACHMENT_TYPE, quality),
      );
      const jpeg = encoded && readJpeg(new Uint8Array(await encoded.arrayBuffer()));
      if (jpeg && jpeg.bare.length <= maxBytes) return jpeg.bare.buffer;
    }
    throw new Error('This browser made no JPEG that is small enough');
  } finally {
    picture.close();
  }
}

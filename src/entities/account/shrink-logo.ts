import { MAX_LOGO_LENGTH } from '@/core/contract/self-service';
import { drawPicture } from '@/ui/draw-picture';

/** Sharp in print at the size that the sheet gives a logo. */
const MAX_SIDE_PX = 600;
const JPEG_QUALITY = 0.85;

/** Redraws a picture as a small data URL, without its metadata. Rejects if it is no picture. */
export async function shrinkLogo(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const canvas = drawPicture(picture, MAX_SIDE_PX);
  picture.close();

  const lossless = canvas.toDataURL('image/png');
  return lossless.length <= MAX_LOGO_LENGTH
    ? lossless
    : canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}

import { MAX_LOGO_LENGTH } from '@/core/contract/self-service';

/** Sharp in print at the size that the sheet gives a logo. */
const MAX_SIDE_PX = 600;
const JPEG_QUALITY = 0.85;

/** Redraws a picture as a small data URL, without its metadata. Rejects if it is no picture. */
export async function shrinkLogo(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw a picture');

  // The colour of paper, since a JPEG would turn transparency black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();

  const lossless = canvas.toDataURL('image/png');
  return lossless.length <= MAX_LOGO_LENGTH
    ? lossless
    : canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}

import { ICON_PX } from '@/core/contract/brand';
import { MAX_LOGO_LENGTH } from '@/core/contract/self-service';

const SHARP_PX = 512;

function drawSquare(picture: ImageBitmap, side: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const scale = side / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  canvas
    .getContext('2d')
    ?.drawImage(picture, (side - width) / 2, (side - height) / 2, width, height);
  return canvas.toDataURL('image/png');
}

/** Centres a picture on a square PNG. Rejects if it is no picture. */
export async function squareIcon(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const sharp = drawSquare(picture, SHARP_PX);
  return sharp.length <= MAX_LOGO_LENGTH ? sharp : drawSquare(picture, ICON_PX.min);
}

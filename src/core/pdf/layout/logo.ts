import type { jsPDF } from 'jspdf';
import type { Size } from './theme';

const DATA_URL = /^data:image\/(?:png|jpeg);base64,/;
const PNG_SIGNATURE = 0x89504e47;
const JPEG = { start: '\xFF\xD8', scan: '\xFF\xDA', end: '\xFF\xD9' };
/** jsPDF unpacks a PNG in memory, and a small file can hold a vast picture. */
const MAX_PNG_PIXELS = 3000 * 3000;

export interface Logo extends Size {
  dataUrl: string;
  draw: (left: number, top: number) => void;
}

function isVastPng(bytes: Uint8Array): boolean {
  const header = new DataView(bytes.buffer);
  if (header.getUint32(0) !== PNG_SIGNATURE) return false;
  return header.getUint32(16) * header.getUint32(20) > MAX_PNG_PIXELS;
}

/** jsPDF reads only a JPEG's header, and a viewer would show the missing part as grey. */
function isCutJpeg(file: string): boolean {
  return file.startsWith(JPEG.start) && file.lastIndexOf(JPEG.end) <= file.lastIndexOf(JPEG.scan);
}

/** The logo, scaled to fit the box, or undefined if it cannot be read. */
export function loadLogo(doc: jsPDF, dataUrl: string | null, box: Size): Logo | undefined {
  if (dataUrl === null || !DATA_URL.test(dataUrl)) return undefined;
  try {
    const file = atob(dataUrl.replace(DATA_URL, ''));
    // As bytes, because jsPDF takes a string that it cannot decode for an address to load.
    const bytes = Uint8Array.from(file, (byte) => byte.charCodeAt(0));
    if (isCutJpeg(file) || isVastPng(bytes)) return undefined;
    const image = doc.getImageProperties(bytes);
    if (!(image.width > 0 && image.height > 0)) return undefined;
    const scale = Math.min(box.width / image.width, box.height / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    return {
      dataUrl,
      width,
      height,
      draw: (x, y) => doc.addImage({ imageData: bytes, x, y, width, height, compression: 'FAST' }),
    };
  } catch {
    return undefined;
  }
}

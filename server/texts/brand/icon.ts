import { ICON_PX } from '@/core/contract/brand';

const PNG_URL = 'data:image/png;base64,';

export const bytesOfIcon = (dataUrl: string): Buffer<ArrayBuffer> =>
  Buffer.from(dataUrl.slice(PNG_URL.length), 'base64');

/** In pixels. Undefined unless it is a square PNG that a browser takes for an app's icon. */
export function sideOfIcon(dataUrl: string): number | undefined {
  const bytes = bytesOfIcon(dataUrl);
  if (!dataUrl.startsWith(PNG_URL) || bytes.toString('latin1', 12, 16) !== 'IHDR') return undefined;
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  return width === height && width >= ICON_PX.min && width <= ICON_PX.max ? width : undefined;
}

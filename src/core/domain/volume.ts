export const MAX_LINE_ML = 1000;

/** Sums and thresholds use whole tenths, since 0.1 has no exact binary form. */
export const toTenths = (millilitres: number): number => Math.round(millilitres * 10);
export const fromTenths = (tenths: number): number => tenths / 10;

export function isWholeTenths(millilitres: number): boolean {
  return Math.abs(millilitres * 10 - toTenths(millilitres)) < 1e-6;
}

export function sumVolumes(lines: readonly { volume: number }[]): number {
  return fromTenths(lines.reduce((sum, line) => sum + toTenths(line.volume), 0));
}

/** Adds a step, which may be negative, and stays within what a line may hold. */
export function stepVolume(volume: number, step: number): number {
  const stepped = fromTenths(toTenths(volume) + toTenths(step));
  return Math.min(MAX_LINE_ML, Math.max(0, stepped));
}

/**
 * Reads a typed volume, or returns undefined if it is none. A comma and a point mean the same in
 * every locale, because the keypad follows the device's region and not the app's language.
 */
export function parseVolume(typed: string): number | undefined {
  const text = typed.trim().replace(',', '.');
  if (text === '') return 0;
  if (!/^[-−]?(\d+\.?\d*|\.\d+)$/.test(text)) return undefined;
  if (/^[-−]/.test(text)) return 0;
  // Three decimals are refused even as zeros: "1,000" may mean a thousand.
  if (/\.\d{3,}$/.test(text)) return undefined;
  const volume = Number(text);
  return isWholeTenths(volume) && volume <= MAX_LINE_ML ? volume : undefined;
}

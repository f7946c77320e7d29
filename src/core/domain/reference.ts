/** Crockford's base 32, which has no letters that can be read as digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A short name for screen and paper, such as `1DQQ-R7JX`, made of the uuid's first 40 bits. */
export function referenceOf(uuid: string): string {
  const bits = Number.parseInt(uuid.replaceAll('-', '').slice(0, 10), 16);
  const symbols = bits
    .toString(32)
    .padStart(8, '0')
    .replace(/./g, (digit) => ALPHABET.charAt(Number.parseInt(digit, 32)));
  return `${symbols.slice(0, 4)}-${symbols.slice(4)}`;
}

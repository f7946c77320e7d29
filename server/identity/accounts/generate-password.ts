import { randomInt } from 'node:crypto';

/** Easy to read off a terminal and to type on a tablet: no capitals, and no 0, 1, i, l or o. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const group = (): string =>
  Array.from({ length: 5 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

/** About 99 bits, such as `k7mq2-xv9ta-43hfe-wn8rc`. */
export const generatePassword = (): string => Array.from({ length: 4 }, group).join('-');

import { dictionary } from '@zxcvbn-ts/language-common';
import { MIN_PASSWORD_LENGTH } from '@/core/contract/passwords';

const COMMON = new Set(
  dictionary['passwords-common'].filter((password) => password.length >= MIN_PASSWORD_LENGTH),
);

const SHORT_REPEAT = /^(.{1,3})\1+$/su;
const PRODUCT_NAME = /^mixtura[^a-z]{0,5}$/;

/** Whether this is among the first passwords that anyone would try on this account. */
export function isGuessable(password: string, email: string): boolean {
  const folded = password.toLowerCase();
  return (
    COMMON.has(folded) || folded === email || SHORT_REPEAT.test(folded) || PRODUCT_NAME.test(folded)
  );
}

import { expect, test } from 'vitest';
import { returnAddress } from './return-address';

test.each(['/', '/user/my-account', '/formula?stage=WASH&id=3'])('returns to %s', (next) => {
  expect(returnAddress(next)).toBe(next);
});

test.each([
  undefined,
  '',
  'https://elsewhere.example',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  'javascript:void 0',
  '/auth?next=/auth',
])('goes home instead of %j', (next) => {
  expect(returnAddress(next)).toBe('/');
});

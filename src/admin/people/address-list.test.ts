import { expect, test } from 'vitest';
import { readAddressList } from './address-list';

test.each([
  ['lines', 'anna@example.com\r\n\r\n ewa@example.com \n'],
  ['commas and semicolons', 'anna@example.com,ewa@example.com;'],
  ['a mail header', '"Nowak, Anna" <anna@example.com>; ewa.kos <ewa@example.com>'],
  ['spreadsheet rows', 'Anna Nowak\tanna@example.com\t555 0100\nEwa\tmailto:ewa@example.com'],
  ['repeats in another case', 'anna@example.com ANNA@example.com Ewa@Example.com'],
])('finds the addresses in %s', (_form, pasted) => {
  expect(readAddressList(pasted)).toEqual({
    emails: ['anna@example.com', 'ewa@example.com'],
    unreadable: [],
  });
});

test('reports what was meant as an address and is none', () => {
  expect(readAddressList('anna@example.com, ewa.example.com, ola@@example.com\nZofia Kos')).toEqual(
    {
      emails: ['anna@example.com'],
      unreadable: ['ewa.example.com', 'ola@@example.com', 'Zofia Kos'],
    },
  );
});

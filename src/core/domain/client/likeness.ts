import { foldForSearch } from '../search';
import type { ClientDetails } from './client';

export type Person = Pick<ClientDetails, 'name' | 'phone' | 'email' | 'birthDate'> & {
  /** Release 0.2.0 kept a phone number here. */
  contact?: string;
};

/** The end of a phone number is the same with a country code, a leading zero or neither. */
const PHONE_ENDING = 9;
const PHONE_NUMBER = /\d(?:[\s()./-]*\d){5,}/;

/** "Müßig, Testa" and "TESTA MUESSIG" are one name. */
export const nameKeyOf = (name: string): string =>
  foldForSearch(name)
    .replace(/['‘’`´ʼ]/g, '')
    .replace(/([aou])e/g, '$1')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .sort()
    .join(' ');

export function phoneKeyOf({ phone, contact = '' }: Person): string {
  const [number = ''] = PHONE_NUMBER.exec(phone || contact.replace(/\S+@\S+/g, '')) ?? [];
  return number.replace(/\D/g, '').slice(-PHONE_ENDING);
}

/** What tells namesakes apart, the most lasting first. Each is empty where it is unknown. */
export const marksOf = (person: Person): string[] => [
  person.birthDate ?? '',
  phoneKeyOf(person),
  person.email?.toLowerCase() ?? '',
];

/** For two of the same name. A phone or an address may change, and a birthday does not. */
export function mayBeSamePerson(one: Person, other: Person): boolean {
  const others = marksOf(other);
  const agree = marksOf(one).map((mark, at) => (mark && others[at] ? mark === others[at] : null));
  return agree[0] !== false && (agree.includes(true) || !agree.includes(false));
}

/** Two cards that share one of these keys may be one person's. */
export const likenessOf = (person: Person): string[] =>
  [nameKeyOf(person.name), phoneKeyOf(person)].filter(Boolean);

/** Indexes cards, to find those with someone's name or phone number. */
export function indexLookAlikes<Card extends { likeness: string[] }>(
  cards: readonly Card[],
): (likeness: string[]) => Generator<Card> {
  const byKey = new Map<string, Set<Card>>();
  for (const card of cards) {
    for (const key of card.likeness) byKey.set(key, (byKey.get(key) ?? new Set<Card>()).add(card));
  }
  // One at a time, since a whole imported list may share the salon's own number.
  return function* (likeness) {
    const [first, second] = likeness.map((key) => byKey.get(key));
    yield* first ?? [];
    for (const card of second ?? []) if (!first?.has(card)) yield card;
  };
}

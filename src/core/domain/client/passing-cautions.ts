import type { Caution } from '../catalogue/safety-data';
import type { ClientDetails } from './client';

type Card = Pick<ClientDetails, 'cautionIds' | 'cautionsAskedOn'>;

/**
 * The cautions to ask about at today's visit: all that pass, since one that did not apply may have
 * begun. Only today's answer spares the question, so a clock that ran ahead cannot silence it.
 */
export function cautionsToAskAgain(
  card: Card,
  cautions: Iterable<Caution>,
  today: string,
): Caution[] {
  if (card.cautionsAskedOn?.includes(today)) return [];
  return [...cautions].filter(
    ({ id, passes, retired }) => passes && (!retired || card.cautionIds.includes(id)),
  );
}

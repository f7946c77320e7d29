import type { ReactNode } from 'react';
import type { ClientDetails } from '@/core/domain/client/client';
import { FURTHER_FIELDS } from '@/core/domain/client/further-details';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';

/** What an unsent edit adds to a client, so that one which cannot be sent can be passed on. */
export function ClientChange({ details }: { details: ClientDetails }): ReactNode {
  const { nameOf } = useLanguage();
  const { cautions, products } = useCatalogue();
  const parts = [
    ...details.cautionIds.map((id) => nameOf(cautions?.get(id))),
    ...details.avoidedProductIds.map((id) => nameOf(products.get(id))),
    ...FURTHER_FIELDS.flatMap((field) => details[field]),
    details.contact,
    details.notes,
  ].filter(Boolean);
  return parts.length > 0 && <p>{parts.join(' · ')}</p>;
}

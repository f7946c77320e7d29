import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ClientDetails } from '@/core/domain/client/client';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { CautionBadges } from './caution-badges';
import { UnlistedIngredients } from './unlisted-ingredients';

/** A detail that the client does not have is left out. */
export function Detail(props: { label: string; wide?: boolean; children: ReactNode }): ReactNode {
  const { label, wide, children } = props;
  if (!children) return null;
  return (
    <Box gridColumn={wide ? '1 / -1' : undefined} minW={0}>
      <chakra.dt mb="1" textStyle="eyebrow" color="fg.muted">
        {label}
      </chakra.dt>
      <chakra.dd whiteSpace="pre-line" overflowWrap="anywhere">
        {children}
      </chakra.dd>
    </Box>
  );
}

/** What a consultant must bear in mind about a client, as the rows of a `<dl>`. */
export function HealthDetails({ client }: { client: ClientDetails }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { products } = useCatalogue();
  const { cautionIds, avoidedIngredients = [] } = client;
  const avoided = client.avoidedProductIds.map((id) => nameOf(products.get(id)));
  return (
    <>
      <Detail wide label={t('CLIENT_CAUTIONS')}>
        {cautionIds.length > 0 ? (
          <CautionBadges client={{ cautionIds, avoidedProductIds: [] }} />
        ) : (
          t('CLIENT_NO_CAUTIONS')
        )}
      </Detail>
      {avoidedIngredients.length > 0 && (
        <Detail wide label={t('INGREDIENTS_AVOIDED')}>
          {format.list(avoidedIngredients)}
          <UnlistedIngredients names={avoidedIngredients} />
        </Detail>
      )}
      <Detail wide label={t('CLIENT_AVOIDED')}>
        {format.list(avoided.toSorted(format.compare))}
      </Detail>
      <Detail wide label={t('CLIENT_MEDICATION')}>
        {client.medication?.join('\n')}
      </Detail>
      <Detail wide label={t('CLIENT_NOTES')}>
        {client.notes.trim()}
      </Detail>
    </>
  );
}

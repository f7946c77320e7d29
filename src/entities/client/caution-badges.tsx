import { Flex } from '@chakra-ui/react';
import { Ban, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sensitivities } from '@/core/domain/catalogue/safety-data';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';

/** The client's cautions and ingredients to avoid by name, and the number of products to avoid. */
export function CautionBadges({ client }: { client: Sensitivities }): ReactNode {
  const { t, nameOf } = useLanguage();
  const { cautions } = useCatalogue();
  const count = client.avoidedProductIds.length;
  return (
    <Flex as="span" wrap="wrap" gap="1.5" _empty={{ display: 'none' }}>
      {client.cautionIds.map((id) => (
        <Badge key={id} tone="warning">
          <TriangleAlert size="1em" />
          {nameOf(cautions?.get(id))}
        </Badge>
      ))}
      {client.avoidedIngredients?.map((name) => (
        <Badge key={name} tone="warning">
          <Ban size="1em" />
          {name}
        </Badge>
      ))}
      {count > 0 && (
        <Badge>
          <Ban size="1em" />
          {t('CLIENT_AVOIDS_COUNT', { count })}
        </Badge>
      )}
    </Flex>
  );
}

import { Box, Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { REASONS, type Suspect } from '@/core/domain/reaction/suspects';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';

export function SuspectList({ suspects }: { suspects: readonly Suspect[] }): ReactNode {
  const { t } = useLanguage();
  if (suspects.length === 0) return <p>{t('SUSPECTS_NONE')}</p>;
  return REASONS.map((reason) => {
    const title = t(`SUSPECTS_${reason}`);
    const group = suspects.filter((suspect) => suspect.reason === reason);
    if (group.length === 0) return null;
    return (
      <Box key={reason}>
        <chakra.p mb="1.5" fontSize="sm" fontWeight="medium">
          {title}
        </chakra.p>
        <Flex as="ul" aria-label={title} wrap="wrap" gap="1.5">
          {group.map(({ name, isWholeProduct, productIds }) => (
            <Badge
              as="li"
              key={`${name} ${productIds[0]}`}
              tone={reason === 'NEW' ? 'warning' : 'neutral'}
              fontSize="sm"
            >
              {isWholeProduct ? t('SUSPECTS_UNLISTED', { product: name }) : name}
            </Badge>
          ))}
        </Flex>
      </Box>
    );
  });
}

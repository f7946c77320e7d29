import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Completeness } from '@/core/contract/translations';
import { useLanguage } from '@/hooks/use-language';

/** How much of a language is translated. Only a complete one shows 100%. */
export function CompletenessBar({ translated, total }: Omit<Completeness, 'locale'>): ReactNode {
  const { t } = useLanguage();
  const percent = total === 0 ? 100 : Math.floor((100 * translated) / total);
  return (
    <chakra.span display="block" w="full" fontWeight="normal" color="fg.muted">
      <Box as="span" display="block" h="1" my="1" bg="border" rounded="full">
        <Box
          as="span"
          display="block"
          h="full"
          bg="accent"
          rounded="full"
          style={{ width: `${percent}%` }}
        />
      </Box>
      {t('TRANSLATION_COMPLETENESS', { percent, missing: total - translated })}
    </chakra.span>
  );
}

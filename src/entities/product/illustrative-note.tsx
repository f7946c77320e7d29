import { Flex } from '@chakra-ui/react';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';

/** Goes wherever scores show while `catalogue.illustrative` holds. */
export function IllustrativeNote(): ReactNode {
  const { t } = useLanguage();
  return (
    <Flex role="note" gap="2" fontSize="xs" color="fg.muted">
      <Info size="1.15em" height="1.5em" />
      {t('SCORES_ILLUSTRATIVE')}
    </Flex>
  );
}

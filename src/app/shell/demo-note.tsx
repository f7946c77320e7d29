import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useProfile } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';

/** So that nobody takes the demo's figures for findings about a real product. */
export function DemoNote(): ReactNode {
  const { t } = useLanguage();
  if (!useProfile()?.isDemo) return null;
  return (
    <Box mb="5">
      <Alert title={t('MADE_UP_TITLE')}>{t('MADE_UP_TEXT')}</Alert>
    </Box>
  );
}

import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Completeness } from '@/core/contract/translations';
import { toLocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { LocaleLabel } from '../kit/locale-label';
import { CompletenessBar } from './completeness-bar';

export function CompletenessStrip({ languages }: { languages: Completeness[] }): ReactNode {
  const { t } = useLanguage();
  return (
    <Grid
      as="ul"
      aria-label={t('LANGUAGES_TRANSLATED')}
      templateColumns="repeat(auto-fit, minmax(10.5rem, 1fr))"
      gap="3"
    >
      {languages.map(({ locale, ...counts }) => (
        <Card
          as="li"
          key={toLocaleKey(locale)}
          display="grid"
          alignContent="space-between"
          px="3"
          py="2"
          rounded="md"
          fontWeight="medium"
        >
          <LocaleLabel locale={toLocaleKey(locale)} />
          <CompletenessBar {...counts} />
        </Card>
      ))}
    </Grid>
  );
}

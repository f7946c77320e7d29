import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { getOutline } from '@/core/contract/entries';
import { TERM_TABLES } from '@/core/contract/public-texts';
import { getSafetyTerms } from '@/core/contract/safety';
import { getSynonyms } from '@/core/contract/synonyms';
import { useLanguage } from '@/hooks/use-language';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import { SynonymList } from './synonym-list';
import { TermList } from './term-list';

export function TermsPage(): ReactNode {
  const { t } = useLanguage();
  const safetyTerms = useRead(getSafetyTerms);
  const synonyms = useRead(getSynonyms);
  const catalogue = useRead(getOutline, { query: useNaming(), keepPrevious: true });
  return (
    <Page title={t('TERMS_TITLE')} lead={t('TERMS_LEAD')}>
      <Loaded query={safetyTerms}>
        {(terms) => (
          <Loaded query={catalogue}>
            {(outline) => (
              <Grid
                templateColumns={{ base: 'minmax(0, 1fr)', xl: 'repeat(2, minmax(0, 1fr))' }}
                alignItems="start"
                gap="4"
              >
                {TERM_TABLES.map((table) => (
                  <TermList key={table} table={table} terms={terms[table]} outline={outline} />
                ))}
              </Grid>
            )}
          </Loaded>
        )}
      </Loaded>
      <Loaded query={synonyms}>{(groups) => <SynonymList groups={groups} />}</Loaded>
    </Page>
  );
}

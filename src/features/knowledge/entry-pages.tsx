import { Box, Grid } from '@chakra-ui/react';
import { useSearch } from '@tanstack/react-router';
import { ArrowLeft, BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { EntryArticle } from './entry-article';
import { EntryPicker } from './entry-picker';
import { TOPIC_PATHS, TopicPage } from './topic-page';

type Topic = 'PRODUCTS' | 'INDICATORS';

/** The picker beside the chosen entry. A phone shows one of the two at a time. */
function EntryBrowser({ topic }: { topic: Topic }): ReactNode {
  const catalogue = useCatalogue();
  const { t } = useLanguage();
  const { id } = useSearch({ strict: false });
  const entries = topic === 'PRODUCTS' ? catalogue.products : catalogue.indicators;
  const entry = entries.get(Number(id));

  return (
    <Grid
      templateColumns={{ base: '100%', md: '16rem minmax(0, 1fr)', lg: '20rem minmax(0, 1fr)' }}
      alignItems="start"
      gap="6"
    >
      <Box hideBelow={id ? 'md' : undefined}>
        <EntryPicker topic={topic} entries={entries} chosenId={id} />
      </Box>
      <Box hideBelow={id ? undefined : 'md'}>
        <ButtonLink to={TOPIC_PATHS[topic]} variant="quiet" icon={ArrowLeft} hideFrom="md" mb="2">
          {t('KNOWLEDGE_TO_LIST')}
        </ButtonLink>
        {entry ? (
          <EntryArticle entry={entry} catalogue={catalogue} />
        ) : (
          <Card py="16">
            <EmptyState
              icon={BookOpen}
              title={t(id ? 'KNOWLEDGE_UNKNOWN' : `KNOWLEDGE_${topic}_PICK`)}
              description={id ? undefined : t('KNOWLEDGE_PICK_HINT')}
            />
          </Card>
        )}
      </Box>
    </Grid>
  );
}

function EntryPage({ topic }: { topic: Topic }): ReactNode {
  return (
    <TopicPage topic={topic}>
      <EntryBrowser topic={topic} />
    </TopicPage>
  );
}

export const ProductsPage = (): ReactNode => <EntryPage topic="PRODUCTS" />;
export const IndicatorsPage = (): ReactNode => <EntryPage topic="INDICATORS" />;

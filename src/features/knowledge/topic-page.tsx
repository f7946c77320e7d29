import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { Page } from '@/ui/page';

export const TOPIC_PATHS = {
  PRODUCTS: '/knowledge/products',
  INDICATORS: '/knowledge/indicators',
  PERSONALIZATION: '/knowledge/personalization',
} as const;
type Topic = keyof typeof TOPIC_PATHS;
const TOPICS: Topic[] = ['PRODUCTS', 'INDICATORS', 'PERSONALIZATION'];

/** A knowledge page, with links to its siblings. */
export function TopicPage({ topic, children }: { topic: Topic; children: ReactNode }): ReactNode {
  const { t } = useLanguage();
  const topics = (
    <Flex as="nav" aria-label={t('KNOWLEDGE_TOPICS')} wrap="wrap" bg="bg.muted" rounded="md">
      {TOPICS.map((other) => (
        <ButtonLink
          key={other}
          to={TOPIC_PATHS[other]}
          variant={other === topic ? 'primary' : 'quiet'}
          px="3"
          fontSize="sm"
        >
          {t(`KNOWLEDGE_${other}`)}
        </ButtonLink>
      ))}
    </Flex>
  );
  return (
    <Page title={t(`KNOWLEDGE_${topic}`)} lead={t(`KNOWLEDGE_${topic}_LEAD`)} actions={topics}>
      {children}
    </Page>
  );
}

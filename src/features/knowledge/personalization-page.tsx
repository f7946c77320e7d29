import { Box, Grid, chakra } from '@chakra-ui/react';
import { Cylinder, FlaskConical, Pipette } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_JAR } from '@/core/domain/jar/jar';
import { IllustrativeNote } from '@/entities/product/illustrative-note';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { ScoreBar } from '@/ui/score-bar';
import { TopicPage } from './topic-page';

const STEPS = [
  { step: 'BASE', Icon: FlaskConical },
  { step: 'ACTIVES', Icon: Pipette },
  { step: 'JAR', Icon: Cylinder },
] as const;
const SCORES = ['SINGLE', 'MATCH', 'HARM', 'MIX'] as const;
const { baseSize: base, maxVolumeSuggestion: jar } = DEFAULT_JAR;

function Passage({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <div>
      <chakra.h3 mb="1.5" textStyle="subheading">
        {title}
      </chakra.h3>
      <chakra.p color="fg.muted">{children}</chakra.p>
    </div>
  );
}

export function PersonalizationPage(): ReactNode {
  const { t } = useLanguage();
  const catalogue = useCatalogue();
  return (
    <TopicPage topic="PERSONALIZATION">
      <Grid as="section" gap="3">
        <chakra.h2 textStyle="heading">{t('KNOWLEDGE_CREAM')}</chakra.h2>
        <Grid as="ol" templateColumns={{ md: 'repeat(3, minmax(0, 1fr))' }} gap="4">
          {STEPS.map(({ step, Icon }) => (
            <Card as="li" key={step}>
              <Box w="fit-content" p="3" mb="3" rounded="full" bg="accent.subtle" color="accent">
                <Icon size={24} />
              </Box>
              <Passage title={t(`KNOWLEDGE_STEP_${step}`)}>
                {t(`KNOWLEDGE_STEP_${step}_TEXT`, { base, jar, room: jar - base })}
              </Passage>
            </Card>
          ))}
        </Grid>
      </Grid>
      <Grid as="section" gap="3">
        <chakra.h2 textStyle="heading">{t('KNOWLEDGE_SCORES')}</chakra.h2>
        <Card display="grid" gap="6">
          <Grid templateColumns={{ md: 'repeat(3, minmax(0, 1fr))' }} gap={{ base: '3', md: '8' }}>
            <ScoreBar label={t('KNOWLEDGE_EXAMPLE_STRONG')} value={90} />
            <ScoreBar label={t('KNOWLEDGE_EXAMPLE_MILD')} value={40} />
            <ScoreBar label={t('FACTS_HARMS')} value={-50} />
          </Grid>
          <Grid templateColumns={{ md: 'repeat(2, minmax(0, 1fr))' }} columnGap="8" rowGap="6">
            {SCORES.map((score) => (
              <Passage key={score} title={t(`KNOWLEDGE_SCORE_${score}`)}>
                {t(`KNOWLEDGE_SCORE_${score}_TEXT`)}
              </Passage>
            ))}
          </Grid>
          {catalogue.illustrative && <IllustrativeNote />}
        </Card>
      </Grid>
      <ButtonLink
        to="/formula"
        search={{ stage: 'CONDITIONS', newSkinCareProgram: 'true' }}
        variant="primary"
        alignSelf="start"
      >
        {t('KNOWLEDGE_START')}
      </ButtonLink>
    </TopicPage>
  );
}

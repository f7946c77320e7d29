import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { getOutline } from '@/core/contract/entries';
import { MAX_SCORE } from '@/core/domain/catalogue/catalogue';
import { toLanguageTag } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { ScoreBar } from '@/ui/score-bar';
import { Anchor } from '@/ui/text-link';
import { Loaded } from '../kit/loaded';
import { LocaleLabel } from '../kit/locale-label';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import { OriginNotice } from '../starter/origin-notice';
import { scoresOf, textsByLocale, type AdminEntry } from './entry-values';

const BARS_AT_A_TIME = 24;
const COLUMNS = 'repeat(auto-fill, minmax(min(15rem, 100%), 1fr))';
const BAR_GRID = { display: 'grid', gridTemplateColumns: COLUMNS, gap: '3', columnGap: '6' };

interface DetailPartProps {
  title: string;
  /** Takes two columns where there are two. */
  wide?: boolean;
  children: ReactNode;
}

export function DetailPart({ title, wide, children }: DetailPartProps): ReactNode {
  return (
    <Box minW={0} gridColumn={wide ? { lg: 'span 2' } : undefined}>
      <chakra.h2 mb="1.5" textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.h2>
      {children}
    </Box>
  );
}

function Scores({ entry }: { entry: AdminEntry }): ReactNode {
  const { t } = useLanguage();
  const outline = useRead(getOutline, { query: useNaming() });
  const scores = scoresOf(entry);
  if (Object.keys(scores).length === 0) return t('ENTRY_NO_SCORES');
  return (
    <Loaded query={outline}>
      {({ products, indicators }) => {
        const bars = ('productCategory' in entry ? indicators : products)
          .map(({ id, name }) => ({ id, name, score: scores[id] ?? 0 }))
          .filter(({ score }) => score !== 0)
          .sort((one, other) => other.score - one.score);
        return (
          <BoundedList items={bars} step={BARS_AT_A_TIME} css={BAR_GRID}>
            {({ id, name, score }) => (
              <li key={id}>
                <ScoreBar label={name} value={score} max={MAX_SCORE} />
              </li>
            )}
          </BoundedList>
        );
      }}
    </Loaded>
  );
}

/** What an expanded row shows. Its children are further `DetailPart`s. */
export function EntryDetail(props: { entry: AdminEntry; children?: ReactNode }): ReactNode {
  const { entry, children } = props;
  const { t } = useLanguage();
  const names = textsByLocale(entry.names);
  const descriptions = textsByLocale(entry.descriptions);
  const locales = Object.keys({ ...names, ...descriptions, ...entry.searchLinks });

  return (
    <Flex direction="column" gap="5" overflowWrap="anywhere">
      <OriginNotice table={'productCategory' in entry ? 'product' : 'indicator'} entry={entry} />
      <Grid templateColumns={COLUMNS} columnGap="6" rowGap="5">
        {locales.map((locale) => (
          <Flex key={locale} lang={toLanguageTag(locale)} direction="column" gap="1" minW={0}>
            <Box color="fg.muted">
              <LocaleLabel locale={locale} />
            </Box>
            <chakra.p fontWeight="semibold">{names[locale]}</chakra.p>
            <chakra.p whiteSpace="pre-line">{descriptions[locale]}</chakra.p>
            {entry.searchLinks[locale] && (
              <Anchor href={entry.searchLinks[locale]} target="_blank" rel="noreferrer" truncate>
                {entry.searchLinks[locale]}
              </Anchor>
            )}
          </Flex>
        ))}
      </Grid>
      {children && (
        <Grid templateColumns={COLUMNS} columnGap="6" rowGap="5">
          {children}
        </Grid>
      )}
      <DetailPart title={t('ENTRY_SCORES')}>
        <Scores entry={entry} />
      </DetailPart>
    </Flex>
  );
}

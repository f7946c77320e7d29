import { Flex, chakra } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import type { Catalogue, Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { notableEffects } from '@/core/domain/catalogue/effects';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { BoundedList } from '@/ui/bounded-list';
import { ScoreBar } from '@/ui/score-bar';
import { IllustrativeNote } from './illustrative-note';
import { OfferWarning } from './offer-warning';
import { ProductPhoto } from './product-photo';
import { ProductSafety } from './product-safety';
import { SearchLinks } from './search-links';

const BARS_AT_A_TIME = 24;
const BAR_GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(16rem, 100%), 1fr))',
  columnGap: '4',
  mx: '-2',
  '& > li': { display: 'grid' },
};
const BarButton = chakra('button', {
  base: { minH: 'control', p: '2', rounded: 'md', cursor: 'pointer', _hover: { bg: 'bg' } },
});

interface EntryFactsProps {
  entry: Product | Indicator;
  catalogue: Catalogue;
  /** Called with a tapped bar's entry. A product is told from an indicator by its `kind`. */
  onOpen: (entry: Product | Indicator) => void;
}

/** What is known about a product or an indicator. The caller shows its name, in an `<h2>`. */
export function EntryFacts({ entry, catalogue, onOpen }: EntryFactsProps): ReactNode {
  const { t, nameOf, plain, format } = useLanguage();
  const isProduct = 'kind' in entry;
  const effects = useMemo(
    () =>
      notableEffects(entry, catalogue).sort(
        (one, other) =>
          other.value - one.value || format.compare(nameOf(one.entry), nameOf(other.entry)),
      ),
    [entry, catalogue, format, nameOf],
  );
  // Two lists, so that harm never hides behind "show more".
  const groups = [
    {
      title: t(isProduct ? 'FACTS_HELPS' : 'FACTS_HELPED_BY'),
      bars: effects.filter(({ value }) => value > 0),
    },
    {
      title: t(isProduct ? 'FACTS_HARMS' : 'FACTS_HARMED_BY'),
      bars: effects.filter(({ value }) => value < 0),
    },
  ].filter(({ bars }) => bars.length > 0);

  return (
    <Flex direction="column" gap="4">
      <Flex wrap="wrap" align="center" gap="3">
        <Badge tone="accent">
          {t(isProduct ? `KIND_${entry.kind}` : `CATEGORY_${entry.category}`)}
        </Badge>
        {(entry.retired || (isProduct && !entry.inOffer)) && (
          <OfferWarning retired={entry.retired} />
        )}
      </Flex>
      <Flex wrap="wrap" gap="4" css={{ '&:has(> p:empty:only-child)': { display: 'none' } }}>
        {isProduct && entry.photo && !entry.retired && (
          <ProductPhoto photo={entry.photo} size="10rem" />
        )}
        <chakra.p flex="1 1 14rem" whiteSpace="pre-line">
          {plain(entry.descriptionKey)}
        </chakra.p>
      </Flex>
      <SearchLinks links={entry.searchLinks} />
      {groups.map(({ title, bars }) => (
        <section key={title + entry.id} aria-label={title}>
          <chakra.h3 mt="2" mb="1" textStyle="eyebrow" color="fg.muted">
            {title}
          </chakra.h3>
          <BoundedList items={bars} step={BARS_AT_A_TIME} css={BAR_GRID}>
            {(bar) => (
              <li key={bar.entry.id}>
                <BarButton type="button" onClick={() => onOpen(bar.entry)}>
                  <ScoreBar label={nameOf(bar.entry)} value={bar.value} />
                </BarButton>
              </li>
            )}
          </BoundedList>
        </section>
      ))}
      {/* A retired entry comes without its scores. */}
      {groups.length === 0 && !entry.retired && (
        <chakra.p color="fg.muted">{t('FACTS_NO_EFFECTS')}</chakra.p>
      )}
      {isProduct && <ProductSafety product={entry} catalogue={catalogue} />}
      {catalogue.illustrative && <IllustrativeNote />}
    </Flex>
  );
}

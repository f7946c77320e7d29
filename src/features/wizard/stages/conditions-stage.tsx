import { SearchX } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { INDICATOR_CATEGORIES } from '@/core/domain/catalogue/catalogue';
import { createMatcher } from '@/core/domain/search';
import { useByName } from '@/entities/product/use-by-name';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { CARD_GRID } from '../choosing/choice-card';
import { ConditionCard } from '../choosing/condition-card';
import { DoctorNote } from '../safety/doctor-note';
import { Section } from '../section';
import { useWizard } from '../wizard-context';

const CONDITIONS_AT_A_TIME = 24;

export function ConditionsStage(): ReactNode {
  const { t, nameOf } = useLanguage();
  const indicators = useByName(useWizard().catalogue.indicators);
  const [query, setQuery] = useState('');
  const groups = useMemo(() => {
    const matches = createMatcher(query);
    const found = indicators.filter((indicator) => matches(nameOf(indicator)));
    return INDICATOR_CATEGORIES.map((category) => ({
      category,
      members: found.filter((indicator) => indicator.category === category),
    })).filter(({ members }) => members.length > 0);
  }, [indicators, query, nameOf]);

  return (
    <>
      <SearchBox maxW="narrow" label={t('SEARCH_INDICATORS')} value={query} onChange={setQuery} />
      {groups.map(({ category, members }) => (
        <Section key={category} title={t(`CATEGORIES_${category}`)}>
          <BoundedList items={members} step={CONDITIONS_AT_A_TIME} css={CARD_GRID}>
            {(indicator) => <ConditionCard key={indicator.id} indicator={indicator} />}
          </BoundedList>
          {category === 'DISEASE' && <DoctorNote />}
        </Section>
      ))}
      {groups.length === 0 && (
        <EmptyState icon={SearchX} title={t(query ? 'NOTHING_FOUND' : 'NO_INDICATORS')} />
      )}
    </>
  );
}

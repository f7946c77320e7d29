import { Flex, chakra } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Indicator, Product } from '@/domain/catalogue';
import { createMatcher } from '@/domain/search';
import { useLanguage } from '@/i18n/context';
import { BoundedList } from '@/ui/bounded-list';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { useByName } from '@/ui/use-by-name';
import { TOPIC_PATHS } from './topic-page';

const ENTRIES_AT_A_TIME = 100;
const ENTRY_LINKS = {
  '& a': { display: 'grid', minH: 'control', px: '3', py: '1.5', rounded: 'md', lineHeight: 1.35 },
  '& a:hover': { bg: 'bg.muted' },
  '& a:focus-visible': { outlineOffset: '-2px' },
  '& a[aria-current]': { bg: 'accent.subtle', color: 'accent', fontWeight: 'semibold' },
  '& small': { color: 'fg.muted', fontSize: 'xs', fontWeight: 'normal' },
};

interface EntryPickerProps {
  topic: 'PRODUCTS' | 'INDICATORS';
  entries: ReadonlyMap<number, Product | Indicator>;
}

export function EntryPicker({ topic, entries }: EntryPickerProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const [query, setQuery] = useState('');
  const byName = useByName(entries);
  const found = useMemo(() => {
    const matches = createMatcher(query);
    return byName
      .map((entry) => ({
        id: String(entry.id),
        name: nameOf(entry),
        group: t('kind' in entry ? `KIND_${entry.kind}` : `CATEGORY_${entry.category}`),
      }))
      .filter(({ name, group }) => matches(`${name} ${group}`));
  }, [byName, query, nameOf, t]);

  return (
    <Flex direction="column" gap="2" minH={0}>
      <SearchBox label={t(`SEARCH_${topic}`)} value={query} onChange={setQuery} />
      <chakra.nav
        aria-label={t(`KNOWLEDGE_${topic}_PICK`)}
        md={{ maxH: 'max(20rem, 100dvh - 18rem)', overflowY: 'auto', scrollbarWidth: 'thin' }}
      >
        <BoundedList items={found} step={ENTRIES_AT_A_TIME} css={ENTRY_LINKS}>
          {({ id, name, group }) => (
            <li key={id}>
              <Link to={TOPIC_PATHS[topic]} search={(search) => ({ ...search, id })}>
                {name} <small>{group}</small>
              </Link>
            </li>
          )}
        </BoundedList>
        {found.length === 0 && (
          <EmptyState icon={SearchX} title={t(query ? 'NOTHING_FOUND' : `NO_${topic}`)} />
        )}
      </chakra.nav>
    </Flex>
  );
}

import { Flex, chakra } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { createMatcher } from '@/core/domain/search';
import { useByName } from '@/entities/product/use-by-name';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { TOPIC_PATHS } from './topic-page';
import { useFactSearch } from './use-fact-search';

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
  /** The entry that is open. */
  chosenId: string | undefined;
}

export function EntryPicker({ topic, entries, chosenId }: EntryPickerProps): ReactNode {
  const { t, nameOf, plain } = useLanguage();
  const [query, setQuery] = useState('');
  const byName = useByName(entries);
  const byText = useMemo(() => {
    const matches = createMatcher(query);
    const rows = byName.map((entry) => ({
      id: String(entry.id),
      name: nameOf(entry),
      descriptionKey: entry.descriptionKey,
      group: t('kind' in entry ? `KIND_${entry.kind}` : `CATEGORY_${entry.category}`),
    }));
    const named = new Set(rows.filter(({ name, group }) => matches(`${name} ${group}`)));
    // What only mentions a word must not bury what is called by it.
    const described = rows.filter(
      (row) =>
        !named.has(row) && matches(`${row.name} ${row.group} ${plain(row.descriptionKey) ?? ''}`),
    );
    return [...named, ...described];
  }, [byName, query, nameOf, plain, t]);
  const textIds = new Set(byText.map(({ id }) => id));
  const found = [...byText, ...useFactSearch(byName, query).filter(({ id }) => !textIds.has(id))];

  // An entry that was reached by a link may be far down the list. Only the list may scroll to it.
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const box = list.current;
    const link = box?.querySelector<HTMLElement>('[aria-current]');
    if (!box || !link) return;
    const offset = link.offsetTop - box.scrollTop;
    if (offset < 0 || offset > box.clientHeight)
      box.scrollTop = link.offsetTop - box.clientHeight / 2;
  }, [chosenId]);

  return (
    <Flex direction="column" gap="2" minH={0}>
      <SearchBox label={t(`SEARCH_${topic}`)} value={query} onChange={setQuery} />
      <chakra.nav
        ref={list}
        position="relative"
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

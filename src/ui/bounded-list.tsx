import { Flex, chakra, type SystemStyleObject } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLanguage } from '@/hooks/use-language';
import { useListState } from '@/hooks/use-list-state';
import { Button } from './button';

interface BoundedListProps<Item> {
  items: readonly Item[];
  /** How many show at first, and how many more with each press. */
  step: number;
  /** Names the list, so that Back shows it as long as it was. */
  rememberAs?: string;
  css?: SystemStyleObject;
  /** Renders a keyed `<li>`. */
  children: (item: Item) => ReactNode;
  /** Follows the list, and is told which items show. */
  after?: (shown: readonly Item[]) => ReactNode;
}

/** A list that grows on request, so that its cost does not depend on the catalogue's size. */
export function BoundedList<Item>(props: BoundedListProps<Item>): ReactNode {
  const { items, step, rememberAs, css, children, after } = props;
  const { t } = useLanguage();
  const list = useRef<HTMLUListElement>(null);
  const [grownTo, setGrownTo] = useListState(rememberAs);
  const limit = Number(grownTo) || step;
  const shown = items.slice(0, limit);
  const hidden = items.length - shown.length;

  const showMore = (): void => {
    flushSync(() => setGrownTo(String(limit + step)));
    list.current?.children[limit]?.querySelector<HTMLElement>('input, button')?.focus();
  };
  return (
    <Flex direction="column" gap="2">
      <chakra.ul ref={list} css={css} _empty={{ display: 'none' }}>
        {shown.map((item) => children(item))}
      </chakra.ul>
      {hidden > 0 && (
        <Button variant="quiet" icon={ChevronDown} alignSelf="center" onClick={showMore}>
          {t('SHOW_MORE', { count: Math.min(step, hidden) })}
        </Button>
      )}
      {after?.(shown)}
    </Flex>
  );
}

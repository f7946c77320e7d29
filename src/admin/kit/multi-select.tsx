import { Flex, chakra } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { createMatcher } from '@/core/domain/search';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { SearchBox } from '@/ui/search-box';

/** Fewer options than this are taken in at a glance. */
const FILTER_FROM = 7;
/** The filter finds the rest. */
const MAX_OFFERED = 16;
const CHIP = { rounded: 'full', px: '3', fontSize: 'sm' };

interface MultiSelectProps<Value> {
  label: string;
  options: readonly { value: Value; name: string }[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  /** Already translated. */
  error?: string;
}

/** The chosen options as chips, above those that can still be added. */
export function MultiSelect<Value extends string | number>(
  props: MultiSelectProps<Value>,
): ReactNode {
  const { label, options, value, onChange, error } = props;
  const { t, format } = useLanguage();
  const group = useRef<HTMLFieldSetElement>(null);
  const [filter, setFilter] = useState('');
  const matches = createMatcher(filter);
  const sorted = options.toSorted((one, other) => format.compare(one.name, other.name));
  const chosen = sorted.filter((option) => value.includes(option.value));
  const offered = sorted.filter((option) => !value.includes(option.value) && matches(option.name));

  function toggle(toggled: Value): void {
    const others = chosen.map((option) => option.value).filter((each) => each !== toggled);
    onChange(value.includes(toggled) ? others : [...others, toggled]);
  }

  /** The pressed chip moves to the other row, so the focus stays with the group. */
  function press(pressed: Value): void {
    toggle(pressed);
    group.current?.focus();
  }

  /** Enter takes the first match, and does not submit the form. */
  function takeFirst(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (filter && offered[0]) toggle(offered[0].value);
    setFilter('');
  }

  return (
    <chakra.fieldset ref={group} tabIndex={-1} minW={0} outline="none">
      <chakra.legend mb="1.5" fontSize="sm" fontWeight="medium">
        {label}
      </chakra.legend>
      <Flex direction="column" gap="2" p="2" borderWidth="1px" rounded="md">
        <Flex wrap="wrap" align="center" gap="1.5" minH="control">
          {chosen.length === 0 && (
            <chakra.span px="2" color="fg.muted">
              {t('ADMIN_NONE_CHOSEN')}
            </chakra.span>
          )}
          {chosen.map(({ value: each, name }) => (
            <Button
              key={each}
              variant="primary"
              {...CHIP}
              aria-label={t('ADMIN_CHOICE_REMOVE', { name })}
              onClick={() => press(each)}
            >
              {name}
              <X size="1em" />
            </Button>
          ))}
        </Flex>
        {options.length >= FILTER_FROM && (
          <SearchBox
            label={t('ADMIN_CHOICE_FILTER')}
            value={filter}
            onChange={setFilter}
            onKeyDown={takeFirst}
          />
        )}
        <Flex wrap="wrap" gap="1.5" _empty={{ display: 'none' }}>
          {filter && offered.length === 0 && (
            <chakra.span px="2" color="fg.muted">
              {t('NOTHING_FOUND')}
            </chakra.span>
          )}
          {offered.slice(0, MAX_OFFERED).map(({ value: each, name }) => (
            <Button
              key={each}
              icon={Plus}
              {...CHIP}
              aria-label={t('ADMIN_CHOICE_ADD', { name })}
              onClick={() => press(each)}
            >
              {name}
            </Button>
          ))}
          {offered.length > MAX_OFFERED && (
            <chakra.span px="2" alignSelf="center" color="fg.muted">
              {t('ADMIN_AND_MORE', { count: offered.length - MAX_OFFERED })}
            </chakra.span>
          )}
        </Flex>
      </Flex>
      {error && (
        <chakra.p role="alert" mt="1.5" fontSize="sm" color="danger">
          {error}
        </chakra.p>
      )}
    </chakra.fieldset>
  );
}

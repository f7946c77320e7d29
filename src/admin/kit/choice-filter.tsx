import { Box } from '@chakra-ui/react';
import { ListFilter } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createMatcher } from '@/core/domain/search';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/checkbox';
import { Dropdown } from '@/ui/dropdown';
import { SearchBox } from '@/ui/search-box';

const MAX_WITHOUT_SEARCH = 12;

interface ChoiceFilterProps<Value extends string> {
  label: string;
  options: readonly Value[];
  nameOf: (option: Value) => string;
  /** None chosen means no filter. */
  chosen: readonly Value[];
  onChange: (chosen: Value[]) => void;
}

/** The options that a comma-separated search parameter names. It ignores anything else. */
export const chosenIn = <Value extends string>(list: string, options: readonly Value[]): Value[] =>
  options.filter((option) => list.split(',').includes(option));

function Choices<Value extends string>(props: ChoiceFilterProps<Value>): ReactNode {
  const { options, nameOf, onChange } = props;
  const { t, format } = useLanguage();
  const [search, setSearch] = useState('');
  // The address follows a moment later, and a tick must show at once.
  const [chosen, setChosen] = useState(props.chosen);
  const choose = (next: Value[]): void => {
    setChosen(next);
    onChange(next);
  };

  const matches = createMatcher(search);
  const shown = options
    .filter((option) => matches(`${nameOf(option)} ${option}`))
    .sort((one, other) => format.compare(nameOf(one), nameOf(other)));
  return (
    <>
      {options.length > MAX_WITHOUT_SEARCH && (
        <SearchBox label={t('FILTER_SEARCH')} value={search} onChange={setSearch} mb="2" />
      )}
      <Box w="80" maxW="full" maxH="24rem" px="2" overflowY="auto">
        {shown.map((option) => (
          <Checkbox
            key={option}
            label={nameOf(option)}
            checked={chosen.includes(option)}
            onChange={({ target }) =>
              choose(target.checked ? [...chosen, option] : chosen.filter((one) => one !== option))
            }
          />
        ))}
        {shown.length === 0 && t('NOTHING_FOUND')}
      </Box>
      <Button variant="quiet" mt="1" onClick={() => choose([])}>
        {t('FILTER_CLEAR')}
      </Button>
    </>
  );
}

/** A list's filter by any number of options. */
export function ChoiceFilter<Value extends string>(props: ChoiceFilterProps<Value>): ReactNode {
  const { label, chosen } = props;
  const children = (
    <>
      {label}
      {chosen.length > 0 && <Badge tone="accent">{chosen.length}</Badge>}
    </>
  );
  return (
    <Dropdown button={{ variant: 'secondary', icon: ListFilter, children }}>
      {() => <Choices {...props} />}
    </Dropdown>
  );
}

import { Flex } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { parseIngredientList } from '@/core/domain/catalogue/ingredient-list';
import { ingredientsIn, nameKey } from '@/core/domain/catalogue/ingredient-names';
import { createMatcher } from '@/core/domain/search';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { SearchBox } from '@/ui/search-box';
import { CHIP, MAX_OFFERED } from './avoided-products';
import { isListed, UnlistedIngredients } from './unlisted-ingredients';

interface AvoidedIngredientsProps {
  initial: string[];
  /** It includes what still stands in the search box, so that a save loses no allergy. */
  onChange: (names: string[]) => void;
}

const namesIn = (query: string): string[] => parseIngredientList(query).map(({ inci }) => inci);

const isAmong = (names: string[], name: string): boolean =>
  names.some((other) => nameKey(other) === nameKey(name));

const withNames = (chosen: string[], added: string[]): string[] =>
  added.reduce((all, name) => (isAmong(all, name) ? all : [...all, name]), chosen);

/** The chosen ingredients as chips, with a search that offers the catalogue's, or the typed name. */
export function AvoidedIngredients({ initial, onChange }: AvoidedIngredientsProps): ReactNode {
  const { t, format } = useLanguage();
  const catalogue = useCatalogue();
  const frame = useRef<HTMLDivElement>(null);
  const [{ chosen, query }, setState] = useState({ chosen: initial, query: '' });
  const known = useMemo(
    () => ingredientsIn(catalogue).sort((one, other) => format.compare(one.name, other.name)),
    [catalogue, format],
  );
  const typed = namesIn(query).filter((name) => !isAmong(chosen, name));
  const matches = createMatcher(query);
  const found = (query.trim() ? known : [])
    .filter(({ name, names }) => !isAmong(chosen, name) && names.some(matches))
    .map(({ name }) => name)
    .sort((one, other) => Number(isAmong(typed, other)) - Number(isAmong(typed, one)))
    .slice(0, MAX_OFFERED);
  const asTyped = typed.filter((name) => !isAmong(found, name));

  function change(names: string[], pending = ''): void {
    setState({ chosen: names, query: pending });
    onChange(withNames(names, namesIn(pending)));
    // The pressed chip goes, so the focus stays with the group.
    if (document.activeElement instanceof HTMLButtonElement) frame.current?.focus();
  }

  /** Enter completes half a name, takes a whole one as it is, and does not submit the form. */
  function takeTyped(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const isWhole = found.length === 0 || typed.every((name) => isListed(name, catalogue));
    const spelt = typed.map((name) => found.find((each) => isAmong([name], each)) ?? name);
    change(withNames(chosen, isWhole ? spelt : found.slice(0, 1)));
  }

  return (
    <Flex ref={frame} tabIndex={-1} direction="column" gap="2" outline="none">
      <SearchBox
        label={t('INGREDIENTS_AVOIDED_SEARCH')}
        value={query}
        onChange={(text) => change(chosen, text)}
        onKeyDown={takeTyped}
      />
      <Flex wrap="wrap" align="center" gap="1.5" _empty={{ display: 'none' }}>
        {chosen.map((name) => (
          <Button
            key={name}
            variant="primary"
            {...CHIP}
            aria-label={t('CLIENT_AVOIDED_REMOVE', { name })}
            onClick={() =>
              change(
                chosen.filter((other) => other !== name),
                query,
              )
            }
          >
            {name}
            <X size="1em" />
          </Button>
        ))}
        {withNames(found, asTyped).map((name) => (
          <Button
            key={name}
            icon={Plus}
            {...CHIP}
            aria-label={t('CLIENT_AVOIDED_ADD', { name })}
            onClick={() => change(withNames(chosen, typed.length > 1 ? typed : [name]))}
          >
            {asTyped.includes(name) ? t('INGREDIENT_AS_TYPED', { name }) : name}
          </Button>
        ))}
      </Flex>
      <UnlistedIngredients names={chosen} />
    </Flex>
  );
}

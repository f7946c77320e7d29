import { useNavigate, useSearch } from '@tanstack/react-router';

type Search = Record<string, unknown>;

/** Search parameters as state. One that has its default stays out of the address. */
export function useUrlState<Name extends string>(
  defaults: Record<Name, string>,
): [values: Record<Name, string>, change: (values: Partial<Record<Name, string>>) => void] {
  const search: Search = useSearch({ strict: false });
  const navigate = useNavigate();

  const values = { ...defaults };
  for (const name in defaults) {
    const value = search[name];
    if (typeof value === 'string') values[name] = value;
  }

  const change = (changed: Partial<Record<Name, string>>): void => {
    const written: Search = {};
    for (const name in changed) {
      written[name] = changed[name] === defaults[name] ? undefined : changed[name];
    }
    void navigate({
      to: '.',
      search: (previous: Search) => ({ ...previous, ...written }),
      replace: true,
      resetScroll: false,
    });
  };
  return [values, change];
}

import * as v from 'valibot';

// The router's own parser reads values as JSON, which turns a search for `12e3` into 12000.

export const parseSearch = (query: string): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(query));

export function stringifySearch(search: Record<string, unknown>): string {
  const given = Object.entries(search).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query && `?${query}`;
}

/** A route's `validateSearch` for parameters that are all optional strings. */
export function optionalParams<const Name extends string>(
  ...names: Name[]
): (search: Record<string, unknown>) => Partial<Record<Name, string>> {
  return (search) => {
    const given = names.filter((name) => v.is(v.string(), search[name]));
    return Object.fromEntries(given.map((name) => [name, search[name]])) as Record<Name, string>;
  };
}

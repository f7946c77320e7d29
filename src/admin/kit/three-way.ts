/** One thing that an editor holds, as a person reads it. `key` tells equal labels apart. */
export interface Fact {
  key?: string;
  label: string;
  value: string;
}

export interface Change {
  label: string;
  before: string;
  theirs: string;
  /** Set where the user changed the same thing to something else. */
  mine?: string;
}

/** The same record as it was opened, as the user has edited it, and as it is stored now. */
export interface Versions<Value> {
  opened: Value;
  mine: Value;
  theirs: Value;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isSet = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((item) => typeof item !== 'object');

function mergeSets({ opened, mine, theirs }: Versions<unknown[]>): unknown[] {
  const isRemoved = (item: unknown): boolean =>
    opened.includes(item) && !(mine.includes(item) && theirs.includes(item));
  return [...new Set([...theirs, ...mine])].filter((item) => !isRemoved(item));
}

/**
 * Keeps what the user changed, and takes everything else as it is stored. A list of ids or words
 * is a set, which gets both sides' additions and removals. A list of rows is one value.
 */
export function merge<Value>({ opened, mine, theirs }: Versions<Value>): Value {
  if (isSet(opened) && isSet(mine) && isSet(theirs)) {
    return mergeSets({ opened, mine, theirs }) as Value;
  }
  if (!isRecord(opened) || !isRecord(mine) || !isRecord(theirs)) {
    return JSON.stringify(mine) === JSON.stringify(opened) ? theirs : mine;
  }
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    merge({ opened: opened[key], mine: mine[key], theirs: theirs[key] }),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Value;
}

const byKey = (facts: readonly Fact[]): Map<string, Fact> =>
  new Map(facts.map((fact) => [fact.key ?? fact.label, fact]));

/** What somebody else changed meanwhile. */
export function changesOf(facts: Versions<readonly Fact[]>): Change[] {
  const [opened, mine, stored] = [byKey(facts.opened), byKey(facts.mine), byKey(facts.theirs)];
  return [...new Map([...opened, ...stored])].flatMap(([key, { label }]) => {
    const before = opened.get(key)?.value ?? '';
    const theirs = stored.get(key)?.value ?? '';
    const own = mine.get(key)?.value ?? '';
    if (theirs === before) return [];
    return [{ label, before, theirs, ...(own !== before && own !== theirs && { mine: own }) }];
  });
}

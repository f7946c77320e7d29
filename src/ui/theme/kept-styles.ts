const STORAGE_KEY = 'mixtura-styles';
/** The built script is named after its content. */
const RELEASE = import.meta.env.PROD ? import.meta.url : undefined;

interface Kept {
  release: string | undefined;
  entries: [string, unknown][];
}

function readKept(): Kept['entries'] {
  try {
    const kept = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '') as Kept;
    return RELEASE !== undefined && kept.release === RELEASE ? kept.entries : [];
  } catch {
    return [];
  }
}

const known = new Map(readKept());
const countAtStart = known.size;

/** Computes a value once for each key. It must survive JSON, and depend on nothing but the key. */
export function remember<Value>(key: string, compute: () => Value): Value {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as Value;
}

/** Keeps what is known by now for the next start of this release. */
export function keepForNextStart(): void {
  if (known.size === countAtStart) return;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ release: RELEASE, entries: [...known] }));
  } catch {
    // The next start works them out again.
  }
}

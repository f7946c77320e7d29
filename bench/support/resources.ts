const closers: (() => unknown)[] = [];

export function closeAtEnd(close: () => unknown) {
  closers.push(close);
}

/** The last that was opened goes first. */
export async function closeAll() {
  for (let close = closers.pop(); close; close = closers.pop()) {
    await Promise.resolve().then(close).catch(console.error);
  }
}

/** Servers and tablets take long to fill, so each is made on its first use and then shared. */
export function shared<Key extends string[], Value>(make: (...key: Key) => Value) {
  const made = new Map<string, Value>();
  return (...key: Key) => {
    if (!made.has(key.join())) made.set(key.join(), make(...key));
    return made.get(key.join()) as Value;
  };
}

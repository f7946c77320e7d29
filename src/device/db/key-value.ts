import type { Table } from 'dexie';

export interface KeyValue<Values> {
  get: <Key extends keyof Values & string>(key: Key) => Promise<Values[Key] | undefined>;
  set: <Key extends keyof Values & string>(key: Key, value: Values[Key]) => Promise<unknown>;
  remove: (...keys: (keyof Values & string)[]) => Promise<void>;
  /** To name in a transaction. */
  table: Table<unknown, string>;
}

/** A typed view of a table whose keys are kept outside its values. */
export function keyValue<Values>(table: Table<unknown, string>): KeyValue<Values> {
  return {
    get: <Key extends keyof Values & string>(key: Key) =>
      table.get(key) as Promise<Values[Key] | undefined>,
    set: (key, value) => table.put(value, key),
    remove: (...keys) => table.bulkDelete(keys),
    table,
  };
}

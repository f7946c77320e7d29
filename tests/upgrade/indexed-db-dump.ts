// Plain IndexedDB, so that a dump owes nothing to the code that is under test.

const done = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function dumpTable(database: IDBDatabase, name: string) {
  const table = database.transaction(name).objectStore(name);
  const indexes = [...table.indexNames].map((indexName) => {
    const { keyPath, unique, multiEntry } = table.index(indexName);
    return { name: indexName, keyPath, unique, multiEntry };
  });
  const [keys, rows] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
  return { name, keyPath: table.keyPath, autoIncrement: table.autoIncrement, indexes, keys, rows };
}

export async function dumpIndexedDb(factory: IDBFactory) {
  const dumps = [];
  for (const { name = '' } of await factory.databases()) {
    const database = await done(factory.open(name));
    const tables = [...database.objectStoreNames].map((table) => dumpTable(database, table));
    dumps.push({ name, version: database.version, tables: await Promise.all(tables) });
    database.close();
  }
  return dumps;
}

export async function loadIndexedDb(
  factory: IDBFactory,
  dumps: Awaited<ReturnType<typeof dumpIndexedDb>>,
) {
  for (const { name, version, tables } of dumps) {
    const opening = factory.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name: tableName, indexes, keys, rows, ...options } of tables) {
        const table = opening.result.createObjectStore(tableName, options);
        for (const index of indexes) table.createIndex(index.name, index.keyPath, index);
        rows.forEach((row, at) => table.put(row, options.keyPath === null ? keys[at] : undefined));
      }
    };
    (await done(opening)).close();
  }
}

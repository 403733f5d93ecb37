// Drafts in IndexedDB. A write names the revision it started from, so no tab overwrites another.

/** @import { Draft } from "./draft.js" */

const STORE = "drafts";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

async function connect() {
  const request = indexedDB.open("first-reader", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
  const database = await result(request);
  // A later release's upgrade, or the clearing of site data, ends this connection.
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Resolves once the work is committed: a full disk shows only then.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T | Promise<T>} work
 */
async function transact(mode, work) {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = (await connection).transaction(STORE, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [value] = await Promise.all([(async () => work(transaction.objectStore(STORE)))(), committed]);
  return value;
}

/** @returns {Promise<Draft[]>} */
export const readAll = () => transact("readonly", (store) => result(store.getAll()));

/**
 * @param {string} id
 * @returns {Promise<Draft | undefined>}
 */
export const read = (id) => transact("readonly", (store) => result(store.get(id)));

/**
 * Stores a draft, unless the stored one has moved on from `base`.
 * @param {Draft} draft
 * @param {string} base the revision that was edited
 * @returns {Promise<boolean>} whether it was stored
 */
export const write = (draft, base) =>
  transact("readwrite", async (store) => {
    const stored = await result(store.get(draft.id));
    if (stored && stored.revision !== base) return false;
    store.put(draft);
    return true;
  });

/** @param {string[]} ids */
export const remove = (ids) => transact("readwrite", (store) => ids.map((id) => store.delete(id)));

export const clear = () => transact("readwrite", (store) => result(store.clear()));

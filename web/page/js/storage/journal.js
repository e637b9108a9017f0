// A second copy of recent writes. Browsers put localStorage on disk up to a minute late, so a crash
// of the whole browser would lose the last moves. IndexedDB is written at once, but can only be read
// by waiting, so it is read just once, when the page opens.

const STORE = "writes";
/** By now a write is surely on disk. */
const KEPT_FOR = 3_600_000;
/** Where IndexedDB hangs, the game opens without it. */
const PATIENCE = 3000;

/** @typedef {{ key: string, text: string, written: number }} Entry */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE);
  });

export class Journal {
  #database;

  /** @param {IDBDatabase} database @param {Entry[]} entries those that were there at first */
  constructor(database, entries) {
    this.#database = database;
    this.entries = entries;
    for (const { key, written } of entries)
      if (Date.now() - written > KEPT_FOR) this.note(key, null);
  }

  /** Null where the browser forbids it. */
  static async open() {
    try {
      const request = indexedDB.open("shudu", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "key" });
      const database = await outcome(request);
      database.onversionchange = () => database.close();
      return new Journal(
        database,
        await outcome(database.transaction(STORE).objectStore(STORE).getAll()),
      );
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string | null} text null if the record was removed */
  note(key, text) {
    try {
      const transaction = this.#database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      if (text === null) store.delete(key);
      else store.put({ key, text, written: Date.now() });
      transaction.commit();
    } catch {
      // The first copy stands, and the player is told if that one fails.
    }
  }
}

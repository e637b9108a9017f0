// Text under keys, in the browser's storage. What does not fit waits, in memory and in the tab's
// own storage so that it survives a reload, and is tried again at every later write.

const PREFIX = "shudu/";
const WAITING = `${PREFIX}waiting`;

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Area */
/**
 * @typedef {object} Write
 * @property {string} text
 * @property {string | null} replaces what was stored when the write was first tried
 * @property {string} [after] a key that must be stored before this one
 */

export class Vault {
  #lasting;
  #tab;
  #reconcile;
  /** @type {Map<string, Write>} */
  #waiting;

  /**
   * @param {Area | null} lasting null where the browser forbids storage
   * @param {Area | null} tab
   * @param {(key: string, theirs: string, ours: string) => string} reconcile joins a waiting
   *   write with what another tab has stored meanwhile
   */
  constructor(lasting, tab, reconcile) {
    this.#lasting = lasting;
    this.#tab = tab;
    this.#reconcile = reconcile;
    this.#waiting = waitingIn(tab);
    this.#flush();
  }

  /** Whether something would be lost if the tab were closed. */
  get unsaved() {
    return this.#waiting.size > 0;
  }

  /** @param {string} key */
  isWaiting(key) {
    return this.#waiting.has(key);
  }

  keys() {
    const keys = new Set(this.#waiting.keys());
    for (let index = 0; index < (this.#lasting?.length ?? 0); index++) {
      const key = this.#lasting?.key(index);
      if (key?.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
    return [...keys];
  }

  /** @param {string} key */
  get(key) {
    return this.#waiting.get(key)?.text ?? this.#stored(key);
  }

  /** @param {string} key @param {string} text @param {string} [after] */
  set(key, text, after) {
    const first = this.#waiting.get(key) ?? { replaces: this.#stored(key), after };
    this.#waiting.set(key, { ...first, text });
    this.#flush();
  }

  /** @param {string} key */
  remove(key) {
    this.#waiting.delete(key);
    this.#lasting?.removeItem(PREFIX + key);
    this.#flush();
  }

  /** @param {string} key */
  #stored(key) {
    return this.#lasting?.getItem(PREFIX + key) ?? null;
  }

  #flush() {
    for (const [key, { text, replaces, after }] of this.#waiting) {
      if (after && this.#waiting.has(after)) continue;
      const stored = this.#stored(key);
      const overtaken = stored !== null && stored !== replaces;
      const joined = overtaken ? this.#reconcile(key, stored, text) : text;
      if (trySet(this.#lasting, PREFIX + key, joined)) this.#waiting.delete(key);
    }
    if (this.unsaved) trySet(this.#tab, WAITING, JSON.stringify([...this.#waiting]));
    else this.#tab?.removeItem(WAITING);
  }
}

/** @param {Area | null} area @param {string} key @param {string} text */
export function trySet(area, key, text) {
  try {
    area?.setItem(key, text);
    return area !== null;
  } catch {
    return false;
  }
}

/** @param {Area | null} tab @returns {Map<string, Write>} */
function waitingIn(tab) {
  try {
    return new Map(JSON.parse(tab?.getItem(WAITING) ?? "[]"));
  } catch {
    return new Map();
  }
}

/**
 * Merely naming a storage area throws where the browser forbids it.
 * @param {"localStorage" | "sessionStorage"} name
 */
export function browserArea(name) {
  try {
    return window[name];
  } catch {
    return null;
  }
}

// Everything that the player keeps. Each record has a key of its own and is read afresh before it
// is changed, so tabs do not overwrite each other. A record that cannot be read is copied aside.

import { hashOf } from "../model/packing.js";
import { adopt, decode, encode, join, kindOf, readSettings } from "./records.js";
import { Vault } from "./vault.js";
/** @import { Journal } from "./journal.js" */
/** @import { Kind, Records, Settings } from "./records.js" */
/** @import { Area } from "./vault.js" */

const DAMAGED = "damaged/";
const BACKUP = { format: "shudu-backup", version: 1 };

/** A short name for a text, the same each time. @param {string} text */
export const fingerprint = (text) => `${text.length.toString(36)}-${hashOf(text).toString(36)}`;

/** @param {string} key @param {string} theirs @param {string} ours */
function reconcile(key, theirs, ours) {
  const kind = kindOf(key);
  const value = kind && decode(kind, ours);
  return value ? encode(kind, join(kind, decode(kind, theirs), value)) : ours;
}

export class Saves {
  #vault;
  /** What each key held when it was last decoded. @type {Map<string, [string, any]>} */
  #decoded = new Map();
  /** @type {Journal | null} */
  #journal = null;
  /** Called when a record turns out to be unreadable, once for each. */
  onDamage = () => {};

  /** @param {Area | null} lasting @param {Area | null} tab */
  constructor(lasting, tab) {
    this.#vault = new Vault(lasting, tab, reconcile);
  }

  get unsaved() {
    return this.#vault.unsaved;
  }

  /** How many unreadable records have been put aside. */
  get damaged() {
    return this.#vault.keys().filter((key) => key.startsWith(DAMAGED)).length;
  }

  get settings() {
    return this.read("settings", "all") ?? readSettings({});
  }

  /** @param {Partial<Settings>} change */
  configure(change) {
    this.write("settings", "all", { ...this.settings, ...change });
  }

  /** @template {Kind} K @param {K} kind @param {string} id @returns {Records[K] | null} */
  read(kind, id) {
    const key = `${kind}/${id}`;
    const text = this.#vault.get(key);
    if (text === null) return null;
    const [known, knownValue] = this.#decoded.get(key) ?? [];
    if (known === text) return knownValue;
    const value = decode(kind, text);
    this.#decoded.set(key, [text, value]);
    if (value === null) this.#putAside(key, text);
    return value;
  }

  /** @template {Kind} K @param {K} kind @returns {[id: string, value: Records[K]][]} */
  list(kind) {
    const keys = this.#vault.keys().filter((key) => kindOf(key) === kind);
    return keys.flatMap((key) => {
      const id = key.slice(kind.length + 1);
      const value = this.read(kind, id);
      return value ? [[id, value]] : [];
    });
  }

  /**
   * @template {Kind} K @param {K} kind @param {string} id @param {Records[K]} value
   * @returns {boolean} whether it was stored, and is not just waiting for room
   */
  write(kind, id, value) {
    const key = `${kind}/${id}`;
    const unreadable = this.read(kind, id) ? null : this.#vault.get(key);
    const text = encode(kind, value);
    this.#vault.set(key, text, unreadable === null ? undefined : asideKey(key, unreadable));
    this.#decoded.set(key, [text, value]);
    if (kind !== "clock") this.#journal?.note(key, text);
    return !this.#vault.isWaiting(key);
  }

  /** @param {Kind} kind @param {string} id */
  remove(kind, id) {
    this.#vault.remove(`${kind}/${id}`);
    this.#journal?.note(`${kind}/${id}`, null);
  }

  /** Reports damage, and recovers what a crash has lost. @param {Journal | null} journal */
  open(journal) {
    this.#journal = journal;
    for (const { key, text } of journal?.entries ?? []) {
      if (this.#vault.get(key) !== text) this.#restoreRecord(key, text, join);
    }
    for (const kind of new Set(this.#vault.keys().map(kindOf))) if (kind) this.list(kind);
  }

  /** Everything, with what is unsaved or unreadable, as the text of a file. */
  backup() {
    const records = Object.fromEntries(
      this.#vault.keys().map((key) => [key, this.#vault.get(key)]),
    );
    return JSON.stringify({ ...BACKUP, records }, null, 1);
  }

  /**
   * Adds a backup to what is here.
   * @param {string} file
   * @returns {number | null} how many records were read; null if this is not a backup we can read
   */
  restore(file) {
    const records = recordsOf(file);
    return records && records.filter(([key, text]) => this.#restoreRecord(key, text, adopt)).length;
  }

  /** @param {string} key @param {string} text @param {typeof join} combine */
  #restoreRecord(key, text, combine) {
    const kind = kindOf(key);
    const value = kind && decode(kind, text);
    if (value) {
      const id = key.slice(kind.length + 1);
      this.write(kind, id, combine(kind, this.read(kind, id), value));
    } else if (key.startsWith(DAMAGED)) this.#vault.set(key, text);
    else this.#putAside(key, text);
    return Boolean(value);
  }

  /** The original stays too: a later release may have written it, and can read it.
   * @param {string} key @param {string} text */
  #putAside(key, text) {
    if (this.#vault.get(asideKey(key, text)) !== null) return;
    this.#vault.set(asideKey(key, text), text);
    this.onDamage();
  }
}

/** @param {string} key @param {string} text */
const asideKey = (key, text) => `${DAMAGED}${key}/${fingerprint(text)}`;

/** Whether a file claims to be a backup, of any version. @param {string} file */
export const isBackup = (file) => /^\s*\{\s*"format":\s*"shudu-backup"/.test(file);

/** @param {string} file @returns {[string, string][] | null} */
function recordsOf(file) {
  try {
    const { format, version, records } = JSON.parse(file);
    if (format !== BACKUP.format || version !== BACKUP.version) return null;
    return Object.entries(records).map(([key, record]) => [
      key,
      typeof record === "string" ? record : JSON.stringify(record),
    ]);
  } catch {
    return null;
  }
}

// The kinds of record that are stored, and their form. Every record carries a version. A reader
// throws at anything that it does not understand, and must go on reading every older version.

import { boardOf, isSolved, mistakes } from "../model/board.js";
import { merge, newGame } from "../model/game.js";
import { LEVELS, isLine } from "../model/grid.js";
import { difference, isBelow, patch } from "../model/packing.js";
/** @import { Board } from "../model/board.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Result } from "../model/results.js" */
/** @import { Entry } from "../engine/messages.js" */

const VERSION = 1;

/** The values that each setting can take. The first is the default. */
export const CHOICES = /** @type {const} */ ({
  language: ["auto", "en", "zh"],
  theme: ["auto", "light", "dark"],
  input: ["cell", "digit"],
  checking: ["conflicts", "solution", "end"],
  highlightHouses: [true, false],
  highlightDigits: [true, false],
  tidyNotes: [true, false],
  keypadNotes: [false, true],
  showTimer: [true, false],
});

/**
 * @typedef {object} Records
 * @property {Game} game under its clues
 * @property {{ time: number, counted: number }} clock under its game's clues: the time played, and
 *   the moment up to which it is counted. Apart from the game, so a tick never overwrites a move.
 * @property {Result} result
 * @property {{ name: string, entries: Entry[] }} collection
 * @property {Settings} settings
 */
/** @typedef {{ [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }} Settings */
/** @typedef {keyof Records} Kind */
/**
 * @template T
 * @typedef {object} Form
 * @property {(data: any) => T} read
 * @property {(value: T) => object} [write]
 * @property {(theirs: T, ours: T) => T} [join] without it, ours wins
 */

/** @param {unknown} condition @returns {asserts condition} */
function expect(condition) {
  if (!condition) throw new Error("the record is malformed");
}

/** A board follows the same board for as long as it lives, unless games are merged. */
const packedMoves = /** @type {WeakMap<Board, { before: Board, move: number[] }>} */ (
  new WeakMap()
);

/** Remembered, so that saving a long game does not work through its history again.
 * @param {Board} before @param {Board} board */
function moveBetween(before, board) {
  const known = packedMoves.get(board);
  if (known?.before === before) return known.move;
  const move = difference(before, board);
  packedMoves.set(board, { before, move });
  return move;
}

/** @param {Game} game */
function writeGame({ boards, bookmark, ...rest }) {
  const moves = boards.slice(1).map((board, index) => moveBetween(boards[index], board));
  return { ...rest, moves, bookmark: bookmark && difference(boards[0], bookmark) };
}

/** @param {any} data @returns {Game} */
function readGame(data) {
  const { clues, solution, moves, at, helped, changed } = data;
  expect(isLine(clues) && !clues.includes("0") && isLine(solution) && isSolved(boardOf(solution)));
  expect(mistakes(boardOf(clues), solution).length === 0 && LEVELS.includes(data.level));
  expect(["bank", "daily", "own"].includes(data.source) && typeof data.name === "string");
  expect(Array.isArray(moves) && isBelow(at, moves.length + 1));
  expect(typeof helped === "boolean" && isBelow(changed, Infinity));
  const boards = [boardOf(clues)];
  moves.forEach((move, index) => boards.push(patch(boards[index], move, clues)));
  const bookmark = data.bookmark === null ? null : patch(boards[0], data.bookmark, clues);
  return { ...newGame(data), boards, at, bookmark, helped, changed };
}

/** @param {any} entry */
function isEntry({ clues, name = "", digits = clues, notes = Array(81).fill(0) }) {
  const marks = notes.length === 81 && notes.every((/** @type {unknown} */ m) => isBelow(m, 512));
  return isLine(clues) && isLine(digits) && typeof name === "string" && marks;
}

/** A setting that is missing or unknown takes its default. @param {any} data */
export function readSettings(data) {
  /** @type {[string, readonly unknown[]][]} */
  const choices = Object.entries(CHOICES);
  const chosen = choices.map(([name, values]) => [
    name,
    values.includes(data[name]) ? data[name] : values[0],
  ]);
  return /** @type {Settings} */ (Object.fromEntries(chosen));
}

/** @type {{ [K in Kind]: Form<Records[K]> }} */
const FORMS = {
  game: { read: readGame, write: writeGame, join: merge },
  clock: {
    read({ time, counted }) {
      expect(isBelow(time, Infinity) && isBelow(counted, Infinity));
      return { time, counted };
    },
    join: (theirs, ours) => (theirs.time > ours.time ? theirs : ours),
  },
  result: {
    read({ clues, level, time, finished, helped }) {
      expect(isLine(clues) && LEVELS.includes(level) && typeof helped === "boolean");
      expect(isBelow(time, Infinity) && isBelow(finished, Infinity));
      return { clues, level, time, finished, helped };
    },
  },
  collection: {
    read({ name, entries }) {
      expect(typeof name === "string" && entries.every(isEntry));
      return { name, entries };
    },
  },
  settings: { read: readSettings },
};

/** The kind of record that belongs under `key`, if it is one of ours. @param {string} key */
export function kindOf(key) {
  const [kind] = key.split("/");
  return Object.hasOwn(FORMS, kind) ? /** @type {Kind} */ (kind) : null;
}

/** @template {Kind} K @param {K} kind @param {Records[K]} value */
export const encode = (kind, value) =>
  JSON.stringify({ version: VERSION, ...(FORMS[kind].write?.(value) ?? value) });

/** @template {Kind} K @param {K} kind @param {string} text @returns {Records[K] | null} */
export function decode(kind, text) {
  try {
    const data = JSON.parse(text);
    return data.version === VERSION ? FORMS[kind].read(data) : null;
  } catch {
    return null;
  }
}

/** @template {Kind} K @param {K} kind @param {Records[K] | null} theirs @param {Records[K]} ours */
export const join = (kind, theirs, ours) => (theirs && FORMS[kind].join?.(theirs, ours)) ?? ours;

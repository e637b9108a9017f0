// A puzzle in play. Restarting and going back are moves like any other, so they can be undone.

import * as boards from "./board.js";
import { ALL_DIGITS, CELLS, PEERS } from "./grid.js";
import { begin, current, push } from "./history.js";
/** @import { Board, Mode } from "./board.js" */
/** @import { Level } from "./grid.js" */
/** @import { History } from "./history.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} clues 81 characters; also the game's identity
 * @property {string} solution
 * @property {Level} level
 * @property {"bank" | "daily" | "own"} source
 * @property {string} name the date of a daily puzzle, or the name of an imported one
 */
/**
 * @typedef {object} Progress
 * @property {Board | null} bookmark
 * @property {boolean} helped whether a hint or the like was used, which rules out a best time
 * @property {number} changed when it was last played, in milliseconds since 1970
 */
/** @typedef {Readonly<Puzzle & History & Progress>} Game */

/** @param {Puzzle} puzzle @returns {Game} */
export function newGame({ clues, solution, level, source, name }) {
  const progress = { bookmark: null, helped: false, changed: 0 };
  return { clues, solution, level, source, name, ...begin(boards.boardOf(clues)), ...progress };
}

/** @param {Puzzle} puzzle @param {number} cell */
export const isClue = (puzzle, cell) => puzzle.clues[cell] !== ".";
/** @param {Game} game */
export const isSolved = (game) => boards.isSolved(current(game));
/** @param {Game} game */
export const isUntouched = (game) => game.boards.length === 1;

/**
 * Enters a digit as `mode` says. One digit cannot stand in cells that see each other, so there it
 * becomes a corner note.
 * @param {Game} game @param {number[]} cells @param {number} digit @param {Mode} mode
 * @param {boolean} tidy
 */
export function enter(game, cells, digit, mode, tidy) {
  const board = current(game);
  if (mode === "colour") return push(game, boards.toggleColour(board, cells, digit));
  const open = cells.filter((cell) => !isClue(game, cell));
  const crowded = open.some((cell) => PEERS[cell].some((peer) => open.includes(peer)));
  if (mode === "digit" && !crowded) return push(game, boards.place(board, open, digit, tidy));
  return push(game, boards.toggleNote(board, open, mode === "digit" ? "corner" : mode, digit));
}

/** @param {Game} game @param {number[]} cells @param {Mode} mode */
export const erase = (game, cells, mode) =>
  push(
    game,
    boards.erase(current(game), cells, mode, (cell) => isClue(game, cell)),
  );

/** @param {Game} game */
export const restart = (game) => push(game, game.boards[0]);
/** @param {Game} game @returns {Game} */
export const setBookmark = (game) => ({ ...game, bookmark: current(game) });
/** @param {Game} game */
export const toBookmark = (game) => push(game, game.bookmark ?? current(game));
/** @param {Game} game @returns {Game} */
export const helped = (game) => (game.helped ? game : { ...game, helped: true });

/** Goes back to the last board on which every digit was right. @param {Game} game */
export function beforeFirstMistake(game) {
  const past = game.boards.slice(0, game.at + 1);
  const sound = past.findLast((board) => boards.mistakes(board, game.solution).length === 0);
  return push(game, sound ?? game.boards[0]);
}

/** A solved game needs no history, and would fill the storage with it. @param {Game} game */
export const finish = (game) =>
  push({ ...game, ...begin(game.boards[0]), bookmark: null }, boards.boardOf(game.solution));

/**
 * Joins two copies of a game. The later one shows, and undo reaches the other's position.
 * @param {Game} a @param {Game} b @returns {Game}
 */
export function merge(a, b) {
  const [earlier, later] = a.changed <= b.changed ? [a, b] : [b, a];
  /** @param {Game} game @param {Game} start */
  const continues = (game, start) =>
    start.boards
      .slice(0, start.at + 1)
      .every((board, index) => game.boards[index] && boards.sameBoard(board, game.boards[index]));
  if (isSolved(later) || isSolved(earlier)) return later;
  if (continues(later, earlier)) return later;
  if (continues(earlier, later)) return earlier;
  const past = later.boards.slice(1);
  return {
    ...later,
    boards: [...earlier.boards.slice(0, earlier.at + 1), ...past],
    at: earlier.at + later.at,
  };
}

/**
 * The player's position as the engine reads it. Corner notes are often partial on purpose, so
 * they limit nothing; but one that was written and then erased counts as a conclusion drawn.
 * @param {Game} game
 */
export function positionOf(game) {
  const board = current(game);
  const past = game.boards.slice(0, game.at + 1);
  const everNoted = CELLS.map((cell) => past.reduce((mask, old) => mask | old[cell].corner, 0));
  return {
    clues: game.clues,
    digits: boards.lineOf(board),
    notes: board.map(({ centre, ruledOut }) => (centre || ALL_DIGITS) & ~ruledOut),
    erased: board.map(({ corner, centre }, cell) => everNoted[cell] & ~corner & ~centre),
  };
}

// A puzzle in play. Restarting and going back are moves like any other, so they can be undone.

import * as boards from "./board.js";
import { CELLS, PEERS } from "./grid.js";
import { append, begin, current, push } from "./history.js";
import { retidy } from "./notes.js";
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
 * @property {string} [collection] the id of the collection that it was last opened from
 * @property {boolean} [eased] whether extra clues were revealed
 */
/**
 * @typedef {object} Progress
 * @property {readonly Board[]} bookmarks the player's own, and then those of imported copies
 * @property {boolean} helped whether a hint or the like was used, which rules out a best time
 * @property {boolean} replay whether the puzzle was played before, which does so too
 * @property {number} changed when it was last played, in milliseconds since 1970
 * @property {Readonly<Record<string, number>>} movers the tabs that played lately, each with the
 *   time of its last move that this copy holds
 */
/** @typedef {Readonly<Required<Puzzle> & History & Progress>} Game */

/** @param {Puzzle} puzzle @returns {Game} */
export function newGame({ clues, solution, level, source, name, collection = "", eased = false }) {
  const puzzle = { clues, solution, level, source, name, collection, eased };
  const progress = { bookmarks: [], helped: false, replay: false, changed: 0, movers: {} };
  return { ...puzzle, ...begin(boards.boardOf(clues)), ...progress };
}

/** @param {Puzzle} puzzle @param {number} cell */
export const isClue = (puzzle, cell) => puzzle.clues[cell] !== ".";
/** @param {Game} game */
export const isSolved = (game) => boards.isSolved(current(game));
/** @param {Game} game */
export const isUntouched = (game) => game.boards.length === 1;

/** A move that nobody could see is not made, or Undo would seem to do nothing.
 * @param {Game} game @param {Board} board */
export const moveTo = (game, board) =>
  boards.looksSame(board, current(game)) ? game : push(game, board);

/** A move that may take digits away. @param {Game} game @param {Board} board @param {boolean} tidy */
export const rewrite = (game, board, tidy) => moveTo(game, tidy ? retidy(game, board) : board);

/**
 * Enters a digit as `mode` says. One digit cannot stand in cells that see each other, so there it
 * becomes a corner note.
 * @param {Game} game @param {number[]} cells @param {number} digit @param {Mode} mode
 * @param {boolean} tidy
 */
export function enter(game, cells, digit, mode, tidy) {
  const board = current(game);
  if (mode === "colour") return moveTo(game, boards.toggleColour(board, cells, digit));
  const open = cells.filter((cell) => !isClue(game, cell));
  const crowded = open.some((cell) => PEERS[cell].some((peer) => open.includes(peer)));
  if (mode === "digit" && !crowded) {
    return rewrite(game, boards.place(board, open, digit, tidy), tidy);
  }
  return moveTo(game, boards.toggleNote(board, open, mode === "digit" ? "corner" : mode, digit));
}

/** @param {Game} game @param {number[]} cells @param {Mode} mode @param {boolean} tidy */
export function erase(game, cells, mode, tidy) {
  const erased = boards.erase(current(game), cells, mode, (cell) => isClue(game, cell));
  return rewrite(game, erased, tidy);
}

/** @param {Game} game */
export const restart = (game) => push(game, game.boards[0]);
/** @param {Game} game */
export const fillNotes = (game) => moveTo(game, boards.fillNotes(current(game)));

/** What cannot be seen is cleared too, but takes no move of its own.
 * @param {Game} game @returns {Game} */
export function clearNotes(game) {
  const cleared = boards.clearNotes(current(game));
  if (!boards.looksSame(cleared, current(game))) return push(game, cleared);
  return { ...game, boards: game.boards.with(game.at, cleared) };
}

/** @param {Game} game @returns {Game} */
export const setBookmark = (game) => ({
  ...game,
  bookmarks: [current(game), ...game.bookmarks.slice(1)],
});
/** @param {Game} game @returns {Game} */
export const helped = (game) => (game.helped ? game : { ...game, helped: true });

/** Goes on from somebody else's position. Undo returns to the player's own.
 * @param {Game} game @param {Board} board */
export const adopt = (game, board) =>
  boards.looksSame(board, current(game)) ? game : helped(append(game, board));

/**
 * Goes back to a board on which every digit was right and the next move was a mistake. After a
 * restart or a bookmark the past holds several attempts, so it is the one most like today's board.
 * @param {Game} game
 */
export function beforeFirstMistake(game) {
  const past = game.boards.slice(0, game.at + 1);
  const sound = past.map((board) => boards.mistakes(board, game.solution).length === 0);
  if (sound[game.at]) return game;
  const now = current(game);
  /** @param {Board} board */
  const distance = (board) => CELLS.filter((cell) => board[cell].digit !== now[cell].digit).length;
  const brinks = past.filter((_, index) => sound[index] && !sound[index + 1]);
  const nearest = brinks.reduce((best, board) =>
    distance(board) <= distance(best) ? board : best,
  );
  return push(game, nearest);
}

/** A solved game needs no history, and would fill the storage with it.
 * @param {Game} game @returns {Game} */
export const finish = (game) =>
  push({ ...game, ...begin(game.boards[0]), bookmarks: [] }, boards.boardOf(game.solution));

/** Whether an import has put a solved copy over a game that was not finished. @param {Game} game */
export const hasUnfinished = (game) => isSolved(game) && game.at > 1;

/** Plays a solved game again: from the unfinished copy if there is one, or else from the clues.
 * @param {Game} game @returns {Game} */
export const reopen = (game) => ({
  ...game,
  boards: game.boards.slice(0, game.at),
  at: game.at - 1,
  helped: hasUnfinished(game) && game.helped,
  replay: true,
});

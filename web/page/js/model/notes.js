// What the player's notes mean, which depends on how they came about.

import { allowed, blanks, edit, lineOf } from "./board.js";
import { ALL_DIGITS, CELLS, PEERS, bit, digitsIn, sizeOf } from "./grid.js";
import { current } from "./history.js";
/** @import { PlayerPosition } from "../engine/messages.js" */
/** @import { Board, Square } from "./board.js" */
/** @import { History } from "./history.js" */

/**
 * The notes of a cell with `digit` back in them, if it went only because a peer held that digit.
 * @param {readonly Board[]} past @param {Square} square @param {number} cell @param {number} digit
 */
function withNoteBack(past, square, cell, digit) {
  const note = bit(digit);
  const then = past.findLast((board) => allowed(board, cell) & note)?.[cell];
  if (!then || square.ruledOut & note) return {};
  // Notes that have been wiped since then stay wiped.
  const [corner, centre] = /** @type {const} */ (["corner", "centre"]).map((kind) =>
    square[kind] || then[kind] === note ? then[kind] & note : 0,
  );
  // Candidates that were listed meanwhile could not have included the digit.
  const unlisted = square.centre && !then.centre ? note : 0;
  return { corner: square.corner | corner, centre: square.centre | centre | unlisted };
}

/**
 * Puts the notes right after a move that takes digits away. The peers get back the notes that
 * those digits had removed, and an emptied cell loses those that became impossible under it.
 * @param {History} history @param {Board} next the board after the move
 */
export function retidy(history, next) {
  const [board, past] = [current(history), history.boards.slice(0, history.at + 1)];
  const gone = CELLS.filter((cell) => board[cell].digit && board[cell].digit !== next[cell].digit);
  const emptied = gone.filter((cell) => !next[cell].digit);
  let tidied = edit(next, emptied, ({ corner, centre }, cell) => ({
    corner: corner & allowed(next, cell),
    centre: centre & allowed(next, cell),
  }));
  for (const cell of new Set(gone.flatMap((each) => PEERS[each]))) {
    for (const digit of digitsIn(allowed(next, cell) & ~allowed(board, cell))) {
      tidied = edit(tidied, [cell], (square) => withNoteBack(past, square, cell, digit));
    }
  }
  return tidied;
}

/**
 * Whether a cell's centre notes are a list of its candidates. A lone note is only a thought, unless
 * it is what remains of a longer list.
 * @param {readonly Board[]} past @param {number} cell
 */
function listsCandidates(past, cell) {
  const decisive = past.findLast((board) => sizeOf(board[cell].centre) !== 1);
  return Boolean(past.at(-1)?.[cell].centre && decisive?.[cell].centre);
}

/**
 * The player's position as the engine reads it. Corner notes are often partial on purpose, so they
 * limit nothing; but one that was struck out counts as a conclusion drawn.
 * @param {History & { clues: string }} game @returns {PlayerPosition}
 */
export function positionOf(game) {
  const [board, past] = [current(game), game.boards.slice(0, game.at + 1)];
  const complete = blanks(board).every((cell) => board[cell].centre);
  const listed = board.map(({ digit, centre }, cell) =>
    !digit && (complete || listsCandidates(past, cell)) ? centre : ALL_DIGITS,
  );
  return {
    clues: game.clues,
    digits: lineOf(board),
    notes: board.map(({ ruledOut }, cell) => listed[cell] & ~ruledOut),
    written: board.map(({ digit, corner, centre }) => (digit ? 0 : corner | centre)),
    erased: board.map(({ digit, struck, ruledOut }, cell) =>
      digit ? 0 : (struck | ~listed[cell]) & allowed(board, cell) & ~ruledOut,
    ),
  };
}

// What is written on the board, and the moves that change it. Boards are never modified: a move
// returns a new one, which shares the squares that stayed the same.

import { ALL_DIGITS, CELLS, DIGITS, PEERS, bit, fromLine, sizeOf, toLine } from "./grid.js";

/**
 * @typedef {object} Square
 * @property {number} digit 0 for a blank
 * @property {number} corner corner notes
 * @property {number} centre centre notes, which the coach reads as the cell's candidates
 * @property {number} colour 0 for none
 * @property {number} ruledOut digits that hints have removed
 * @property {number} struck corner notes that the player took away one by one
 */
/** @typedef {readonly Readonly<Square>[]} Board */
/** @typedef {"corner" | "centre"} NoteKind */
/** @typedef {"digit" | NoteKind | "colour"} Mode */
/** @typedef {{ cell: number, digit: number }} Candidate */

/** @type {Square} */
const BLANK = { digit: 0, corner: 0, centre: 0, colour: 0, ruledOut: 0, struck: 0 };
const NO_NOTES = { corner: 0, centre: 0, ruledOut: 0, struck: 0 };
const FIELDS = /** @type {(keyof Square)[]} */ (Object.keys(BLANK));

/** @param {string} line @returns {Board} */
export const boardOf = (line) => fromLine(line).map((digit) => ({ ...BLANK, digit }));
/** @param {Board} board */
export const lineOf = (board) => toLine(board.map((square) => square.digit));

/** @param {Square} a @param {Square} b */
export const sameSquare = (a, b) => a === b || FIELDS.every((field) => a[field] === b[field]);
/** @param {Board} a @param {Board} b */
export const sameBoard = (a, b) => a.every((square, cell) => sameSquare(square, b[cell]));

/**
 * @param {Board} board
 * @param {readonly number[]} cells
 * @param {(square: Square, cell: number) => Partial<Square>} change
 * @returns {Board}
 */
export function edit(board, cells, change) {
  const next = [...board];
  for (const cell of cells) {
    const square = { ...board[cell], ...change(board[cell], cell) };
    if (!sameSquare(square, board[cell])) next[cell] = square;
  }
  return next;
}

/** @param {Square} square @param {number} digit */
const withoutNote = ({ corner, centre }, digit) => ({
  corner: corner & ~bit(digit),
  centre: centre & ~bit(digit),
});

/**
 * Writes a digit. The cell's own notes stay under it, and show again if it is erased.
 * @param {Board} board @param {number[]} cells @param {number} digit
 * @param {boolean} tidy whether the digit leaves the notes of the cells' peers
 */
export function place(board, cells, digit, tidy) {
  const placed = edit(board, cells, () => ({ digit }));
  const peers = tidy ? cells.flatMap((cell) => PEERS[cell]) : [];
  return edit(placed, peers, (square) => (square.digit ? {} : withoutNote(square, digit)));
}

/**
 * Adds a note to the blank ones among `cells`, or removes it if they all have it.
 * @param {Board} board @param {number[]} cells @param {NoteKind} kind @param {number} digit
 */
export function toggleNote(board, cells, kind, digit) {
  const blank = cells.filter((cell) => !board[cell].digit);
  const all = blank.every((cell) => board[cell][kind] & bit(digit));
  const note = bit(digit);
  return edit(board, blank, (square) => {
    const { ruledOut, struck } = square;
    if (all) return { [kind]: square[kind] & ~note, struck: struck | (square.corner & note) };
    return { [kind]: square[kind] | note, ruledOut: ruledOut & ~note, struck: struck & ~note };
  });
}

/** @param {Board} board @param {number[]} cells @param {number} colour */
export function toggleColour(board, cells, colour) {
  const all = cells.every((cell) => board[cell].colour === colour);
  return edit(board, cells, () => ({ colour: all ? 0 : colour }));
}

/**
 * Erases one layer: that of `mode` if it holds anything, or else digits, notes, colours.
 * @param {Board} board @param {number[]} cells @param {Mode} mode
 * @param {(cell: number) => boolean} isClue
 */
export function erase(board, cells, mode, isClue) {
  const open = cells.filter((cell) => !isClue(cell));
  const blank = cells.filter((cell) => !board[cell].digit);
  const layers = [
    edit(board, { digit: open, corner: blank, centre: blank, colour: cells }[mode], () => ({
      [mode]: 0,
    })),
    edit(board, open, () => ({ digit: 0 })),
    edit(board, blank, () => NO_NOTES),
    edit(board, cells, () => ({ colour: 0 })),
  ];
  return layers.find((next) => !looksSame(next, board)) ?? board;
}

/** The digits that no peer of `cell` holds. @param {Board} board @param {number} cell */
export const allowed = (board, cell) =>
  PEERS[cell].reduce((mask, peer) => mask & ~bit(board[peer].digit), ALL_DIGITS);

/** @param {Board} board */
export const blanks = (board) => CELLS.filter((cell) => !board[cell].digit);

/** Writes every candidate as a centre note. @param {Board} board */
export const fillNotes = (board) =>
  edit(board, blanks(board), (square, cell) => ({
    centre: allowed(board, cell) & ~square.ruledOut,
  }));

/** @param {Board} board */
export const clearNotes = (board) => edit(board, CELLS, () => NO_NOTES);

/**
 * What hints have removed from a cell, where its centre notes do not tell. These digits are shown
 * crossed out, so that the board remembers nothing unseen.
 * @param {Board} board @param {number} cell
 */
export function crossedOut(board, cell) {
  const { digit, centre, ruledOut } = board[cell];
  return digit || !ruledOut || sizeOf(centre) > 1 ? 0 : ruledOut & allowed(board, cell);
}

/** @param {Board} board @param {number} cell */
function looks(board, cell) {
  const { digit, corner, centre, colour } = board[cell];
  return `${colour} ${digit || [corner, centre, crossedOut(board, cell)]}`;
}

/** Whether a player could not tell two boards apart. @param {Board} a @param {Board} b */
export const looksSame = (a, b) =>
  CELLS.every((cell) => a[cell] === b[cell] || looks(a, cell) === looks(b, cell));

/**
 * Makes on `board` the changes that turned `before` into `after`, and no others.
 * @param {Board} board @param {Board} before @param {Board} after
 */
export const transplant = (board, before, after) =>
  edit(board, CELLS, (square, cell) => {
    const changed = FIELDS.map((field) => {
      const [own, was, now] = [square[field], before[cell][field], after[cell][field]];
      if (field in NO_NOTES) return [field, (own & ~(was & ~now)) | (now & ~was)];
      return [field, was === now ? own : now];
    });
    return Object.fromEntries(changed);
  });

/**
 * Carries out the conclusions of a step.
 * @param {Board} board
 * @param {{ placements: Candidate[], eliminations: Candidate[] }} step
 */
export function conclude(board, { placements, eliminations }) {
  let next = board;
  for (const { cell, digit } of eliminations) {
    next = edit(next, [cell], (square) => ({
      ...withoutNote(square, digit),
      ruledOut: square.ruledOut | bit(digit),
    }));
  }
  for (const { cell, digit } of placements) next = place(next, [cell], digit, true);
  return next;
}

/** The cells whose digit a peer holds too. @param {Board} board */
export const conflicts = (board) =>
  CELLS.filter((cell) => board[cell].digit && !(allowed(board, cell) & bit(board[cell].digit)));

/** The cells whose digit is not the solution's. @param {Board} board @param {string} solution */
export const mistakes = (board, solution) =>
  CELLS.filter((cell) => board[cell].digit && board[cell].digit !== Number(solution[cell]));

/** Whether every row, column and box holds each digit once. @param {Board} board */
export const isSolved = (board) => blanks(board).length === 0 && conflicts(board).length === 0;

/** How many of each digit are still to be placed, for 1 to 9. @param {Board} board */
export const remaining = (board) =>
  DIGITS.map((digit) => Math.max(0, 9 - board.filter((square) => square.digit === digit).length));

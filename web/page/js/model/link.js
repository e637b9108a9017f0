// Links. `#p=` and 81 characters is a puzzle. A position adds `&s=`: a version, then the
// difference from the clues, as numbers in base 36 with a dash between them.

import { boardOf } from "./board.js";
import { fromLine, isLine, toLine } from "./grid.js";
import { difference, patch } from "./packing.js";
/** @import { Board } from "./board.js" */

const VERSION = 1;

/** @param {string} clues @param {Board} [board] */
export function linkTo(clues, board) {
  // Zeros, because chat programs take a final dot for the end of the sentence.
  const puzzle = `#p=${clues.replaceAll(".", "0")}`;
  const changes = board ? difference(boardOf(clues), board) : [];
  if (changes.length === 0) return puzzle;
  return `${puzzle}&s=${[VERSION, ...changes].map((number) => number.toString(36)).join("-")}`;
}

/**
 * @typedef {{ kind: "none" | "broken" }
 *   | { kind: "collection", id: string }
 *   | { kind: "puzzle", clues: string, board: Board | null, positionLost: boolean }} Link
 */

/** @param {string} hash @returns {Link} */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const [puzzle, state, id] = ["p", "s", "c"].map((name) => fields.get(name));
  if (id) return { kind: "collection", id };
  if (puzzle === null) return { kind: "none" };
  if (!isLine(puzzle)) return { kind: "broken" };
  const clues = toLine(fromLine(puzzle));
  const board = state === null ? null : readPosition(clues, state);
  return { kind: "puzzle", clues, board, positionLost: state !== null && board === null };
}

/** @param {string} clues @param {string} state */
function readPosition(clues, state) {
  const [version, ...changes] = state.split("-").map((number) => parseInt(number, 36));
  if (version !== VERSION || !/^[0-9a-z-]+$/.test(state)) return null;
  try {
    return patch(boardOf(clues), changes, clues);
  } catch {
    return null;
  }
}

// Undo and redo: every board so far, and which one is showing.

import { sameBoard } from "./board.js";
/** @import { Board } from "./board.js" */

/** @typedef {{ readonly boards: readonly Board[], readonly at: number }} History */

/** @param {Board} board @returns {History} */
export const begin = (board) => ({ boards: [board], at: 0 });

/** @param {History} history */
export const current = (history) => history.boards[history.at];
/** @param {History} history */
export const canUndo = (history) => history.at > 0;
/** @param {History} history */
export const canRedo = (history) => history.at < history.boards.length - 1;

/**
 * Makes `board` the latest. A move that changes nothing is not recorded.
 * @template {History} H @param {H} history @param {Board} board @returns {H}
 */
export function push(history, board) {
  if (sameBoard(board, current(history))) return history;
  const at = history.at + 1;
  return { ...history, boards: [...history.boards.slice(0, at), board], at };
}

/**
 * Makes `board` the latest, and loses nothing: what could have been redone goes into the past.
 * @template {History} H @param {H} history @param {Board} board @returns {H}
 */
export const append = (history, board) =>
  push(push({ ...history, at: history.boards.length - 1 }, current(history)), board);

/** @template {History} H @param {H} history @returns {H} */
export const undo = (history) => (canUndo(history) ? { ...history, at: history.at - 1 } : history);

/** @template {History} H @param {H} history @returns {H} */
export const redo = (history) => (canRedo(history) ? { ...history, at: history.at + 1 } : history);

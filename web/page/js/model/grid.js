// The shape of the board. Cells count from 0 in reading order; a set of digits is a bit mask.

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

export const CELLS = range(81);
export const DIGITS = range(9).map((index) => index + 1);
export const ALL_DIGITS = 0x1ff;
export const EMPTY_LINE = ".".repeat(CELLS.length);

export const LEVELS = /** @type {const} */ ([
  "beginner",
  "easy",
  "medium",
  "hard",
  "expert",
  "extreme",
]);
/** @typedef {(typeof LEVELS)[number]} Level */

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const columnOf = (cell) => cell % 9;
/** @param {number} cell */
export const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);
/** @param {number} cell */
export const cellName = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** The cells of the nine rows, then the nine columns, then the nine boxes. */
export const HOUSES = [rowOf, columnOf, boxOf].flatMap((houseOf) =>
  range(9).map((house) => CELLS.filter((cell) => houseOf(cell) === house)),
);

/** For each cell, the 20 others that share a house with it. */
export const PEERS = CELLS.map((cell) => {
  const seen = new Set(HOUSES.filter((house) => house.includes(cell)).flat());
  return [...seen].filter((other) => other !== cell);
});

/** @param {number} digit */
export const bit = (digit) => (1 << digit) >> 1;
/** @param {number} mask */
export const digitsIn = (mask) => DIGITS.filter((digit) => mask & bit(digit));
/** @param {number} mask */
export const sizeOf = (mask) => digitsIn(mask).length;

/** @param {unknown} text @returns {text is string} */
export const isLine = (text) => typeof text === "string" && /^[0-9.]{81}$/.test(text);
/** The digits of an 81-character line, 0 for a blank. @param {string} line */
export const fromLine = (line) => [...line].map((character) => Number(character) || 0);
/** @param {string} line */
export const clueCount = (line) => line.replaceAll(".", "").length;
/** @param {readonly number[]} digits */
export const toLine = (digits) => digits.map((digit) => digit || ".").join("");

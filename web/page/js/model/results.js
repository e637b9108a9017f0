// Solved games and the best times among them.

/** @import { Level } from "./grid.js" */

/**
 * @typedef {object} Result
 * @property {string} clues
 * @property {Level} level
 * @property {number} time how long it took, in milliseconds
 * @property {number} finished when, in milliseconds since 1970
 * @property {boolean} helped
 */

/**
 * Every solved game counts, but only those without help are timed.
 * @param {Result[]} results @param {Level} level
 */
export function summary(results, level) {
  const solved = results.filter((result) => result.level === level);
  const times = solved.filter((result) => !result.helped).map((result) => result.time);
  const timed = times.length > 0;
  return {
    solved: solved.length,
    best: timed ? Math.min(...times) : null,
    average: timed ? times.reduce((sum, time) => sum + time) / times.length : null,
  };
}

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** As in 4:07 or 1:04:07. @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** The date on the player's own calendar, as in 2031-04-09. */
export const today = (now = new Date()) =>
  `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;

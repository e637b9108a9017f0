// A puzzle that is being typed in, with every earlier state of its clues.

/**
 * @typedef {object} Draft
 * @property {string[]} lines
 * @property {number} at which of them is showing
 * @property {string} name
 * @property {string} from the clues of the game that is being corrected, if any
 * @property {number} changed in milliseconds since 1970
 */

/** @param {string} clues @returns {Draft} */
export const newDraft = (clues, name = "", from = "") => ({
  lines: [clues],
  at: 0,
  name,
  from,
  changed: 0,
});

/** @param {Draft} draft */
export const cluesOf = (draft) => draft.lines[draft.at];

/** @param {Draft} draft @param {string} clues @returns {Draft} */
export const withClues = (draft, clues) =>
  clues === cluesOf(draft)
    ? draft
    : { ...draft, lines: [...draft.lines.slice(0, draft.at + 1), clues], at: draft.at + 1 };

/** Undoes or redoes. @param {Draft} draft @param {-1 | 1} step @returns {Draft} */
export const turned = (draft, step) =>
  draft.at + step in draft.lines ? { ...draft, at: draft.at + step } : draft;

/** The later copy shows, and undo reaches what only the earlier had.
 * @param {Draft} a @param {Draft} b @returns {Draft} */
export function mergeDrafts(a, b) {
  const [earlier, later] = a.changed <= b.changed ? [a, b] : [b, a];
  const lacking = earlier.lines.filter((line) => !later.lines.includes(line));
  return { ...later, lines: [...lacking, ...later.lines], at: lacking.length + later.at };
}

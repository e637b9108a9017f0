// Judging the candidates that a learner has marked in a practice position.

/** @import { Candidate } from "./board.js" */

/** @typedef {{ placements: Candidate[], eliminations: Candidate[] }} Conclusions */
/** @typedef {"right" | "partly" | "unrelated" | "wrong"} Judgement */

const KINDS = /** @type {const} */ (["placements", "eliminations"]);

/** @param {Candidate[]} list @param {Candidate} mark */
const has = (list, mark) =>
  list.some(({ cell, digit }) => cell === mark.cell && digit === mark.digit);

/** @param {Conclusions} marks */
export const countOf = (marks) => marks.placements.length + marks.eliminations.length;

/** How many of `marks` are among `conclusions`.
 * @param {Conclusions} marks @param {Conclusions} conclusions */
const shared = (marks, conclusions) =>
  KINDS.flatMap((kind) => marks[kind].filter((mark) => has(conclusions[kind], mark))).length;

/**
 * Marks a candidate, or unmarks it if it is marked so already. A cell takes one placed digit.
 * @param {Conclusions} marks @param {keyof Conclusions} kind @param {Candidate} candidate
 */
export function toggleMark(marks, kind, candidate) {
  const placements = marks.placements.filter(({ cell }) => cell !== candidate.cell);
  const eliminations = marks.eliminations.filter((mark) => !has([candidate], mark));
  const next = { placements, eliminations };
  if (!has(marks[kind], candidate)) next[kind].push(candidate);
  return next;
}

/**
 * @param {Conclusions} marks
 * @param {Conclusions[]} steps every use of the technique in the position
 * @param {string} solution
 * @returns {{ verdict: Judgement, step: number }} with the step that the marks come closest to
 */
export function judge(marks, steps, solution) {
  const [placements, eliminations] = KINDS.map((kind) => steps.flatMap((step) => step[kind]));
  const found = steps.map((step) => shared(marks, step));
  const whole = steps.map((step, index) => (found[index] === countOf(step) ? found[index] : 0));
  const isWhole = whole.some(Boolean);
  const fit = isWhole ? whole : found;
  const step = fit.indexOf(Math.max(...fit));
  /** @param {Candidate} mark */
  const isTrue = ({ cell, digit }) => Number(solution[cell]) === digit;
  if (!marks.placements.every(isTrue) || marks.eliminations.some(isTrue)) {
    return { verdict: "wrong", step };
  }
  const follows = found[step] > 0 && shared(marks, { placements, eliminations }) === countOf(marks);
  if (!follows) return { verdict: "unrelated", step };
  return { verdict: isWhole ? "right" : "partly", step };
}

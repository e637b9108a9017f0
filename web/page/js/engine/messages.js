// What the engine can be asked, and what it answers: the page's view of src/game/messages.rs.

/** @import { Candidate } from "../model/board.js" */
/** @import { Level } from "../model/grid.js" */

/** @typedef {{ clues: string, solution: string, level: Level }} Proper */

/**
 * @typedef {({ kind: "unique" } & Proper)
 *   | { kind: "clash" | "none" | "multiple", cells: number[] }} Verdict
 * The cells are those that clash, the clues without any one of which there would be a solution, or
 * those in which two solutions differ.
 */

/**
 * A puzzle from a file, with the digits and notes of a game in progress if it holds one.
 * @typedef {{ clues: string, name?: string, digits?: string, notes?: number[] }} Entry
 */

/**
 * @typedef {object} Drawing Marks on the board. Parts of a pattern differ in `tone`, from 0.
 * @property {{ house: number, tone: number }[]} houses
 * @property {{ cell: number, tone: number }[]} cells
 * @property {(Candidate & { tone: number })[]} candidates
 * @property {{ from: Candidate[], to: Candidate[], strong: boolean }[]} links
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} name
 * @property {string} text
 * @property {{ houses: number[], cells: number[], digits: number[] }} look where to look
 * @property {Drawing} drawing which holds the conclusions too
 * @property {{ lines: string[], drawing: Drawing }[]} branches of a forcing step, in parts
 * @property {number[] | null} candidates of each cell before the step; null if digits alone show it
 */

/**
 * @typedef {{ kind: "step", step: Step }
 *   | { kind: "wrong", cells: number[] }
 *   | { kind: "missing", candidates: Candidate[] }
 *   | { kind: "solved" }} Hint
 */

/** @typedef {{ clues: string, digits: string, notes: number[], erased?: number[] }} Position */
/** @typedef {{ id: string, name: string, level: Level, lesson: string }} Technique */
/** @typedef {Position & { solution: string, steps: Step[] }} Exercise */

/**
 * @typedef {object} Contents
 * @property {string | null} title
 * @property {Entry[]} entries
 * @property {number} unreadable how many records were not puzzles
 * @property {string | null} problem what was wrong with the first of them
 * @property {boolean} truncated whether there were more puzzles than a collection holds
 */

/**
 * @typedef {object} Messages For each type, the request's fields and the answer.
 * @property {[{ level: Level, seed: number, clues: number }, Proper]} new
 * @property {[{ date: string }, Proper]} daily
 * @property {[{ clues: string }, Verdict]} examine
 * @property {[{ base64: string }, Contents]} read
 * @property {[{ position: Position, language: string }, Hint]} hint
 * @property {[{ clues: string }, { rating: string }]} rate
 * @property {[{ language: string }, Technique[]]} techniques
 * @property {[{ technique: string, seed: number, language: string }, Exercise]} practice
 */

export {};

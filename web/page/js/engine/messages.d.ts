// Generated from src/game by `UPDATE_TYPES=1 cargo test --lib game::typescript`.

export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme";

/**
 * Each is named after its request, by which the page knows its type.
 */
export type Answer = { "type": "new", "answer": Drawn } | { "type": "daily", "answer": Proper } | { "type": "examine", "answer": Verdict } | { "type": "unpack", "answer": Unpacked } | { "type": "read", "answer": Contents } | { "type": "hint", "answer": Hint } | { "type": "walk", "answer": Array<ShownStep> } | { "type": "trace", "answer": Trace } | { "type": "rate", "answer": { rating: string, } } | { "type": "time", "answer": { seconds: number, is_extrapolated: boolean, } } | { "type": "techniques", "answer": Array<Lesson> } | { "type": "practice", "answer": Exercise };

export type Arrow = { from: Array<Spot>, to: Array<Spot>, strong: boolean, };

export type CandidateMark = { tone: number, cell: number, digit: number, };

export type CellMark = { cell: number, tone: number, };

export type Contents = { title: string | null, entries: Array<Entry>, unreadable: number,
/**
 * What was wrong with the first unreadable record.
 */
problem: Problem | null,
/**
 * Whether there were more puzzles than a collection holds.
 */
truncated: boolean, };

export type Drawing = { houses: Array<HouseMark>, cells: Array<CellMark>, candidates: Array<CandidateMark>, links: Array<Arrow>, legend: Array<Key>, placements: Array<Spot>, eliminations: Array<Spot>, };

export type Drawn = {
/**
 * Whether clues were added.
 */
eased: boolean, clues: Line, solution: Line, level: Level, };

/**
 * A puzzle, with the digits and notes of a game in progress if the file holds one.
 */
export type Entry = { clues: Line, name?: string, digits?: Line, notes?: Notes, };

export type Exercise = { clues: Line, digits: Line, notes: Notes, solution: Line,
/**
 * Every use of the technique in the position, even one that others cover.
 */
steps: Array<ShownStep>, };

/**
 * The causes that the page words itself, in the player's language.
 */
export type Gist = { "kind": "nothing" } | { "kind": "binary" } | { "kind": "cells", count: number, } | { "kind": "variant" } | { "kind": "other" };

export type Hint = { "kind": "step", step: ShownStep, rest: Array<ShownStep>, } | { "kind": "wrong", cells: Array<number>, } | { "kind": "missing", candidates: Array<Spot>, } | { "kind": "impossible", candidates: Array<Spot>, } | { "kind": "solved" };

export type HouseMark = { house: number, tone: number, };

/**
 * A letter in a step's sentence, and the tone that it is drawn in.
 */
export type Key = { label: string, tone: number, };

export type Lesson = { id: string, name: string, level: Level, lesson: string, has_exercises: boolean, };

/**
 * A grid as 81 characters.
 */
export type Line = string;

/**
 * Where to look for a step, without giving it away.
 */
export type Look = { houses: Array<number>, cells: Array<number>,
/**
 * The digit, if the step is about only one and that is not its answer.
 */
digits: Array<number>, };

/**
 * A clue to change, remove or add, after which there is one solution. The likeliest come first.
 */
export type Mend = { cell: number, was: number | null, digit: number | null, };

/**
 * A set of digits for each cell.
 */
export type Notes = Array<number>;

/**
 * How far the engine looks ahead.
 */
export type Pace = "planned" | "hasty";

export type Part = { lines: Array<string>, drawing: Drawing, };

export type PlayerPosition = { clues: Line, digits: Line,
/**
 * What the player still allows in each cell.
 */
notes: Notes,
/**
 * The notes that are on the board, of either kind.
 */
written: Notes | null,
/**
 * Candidates that the player has struck out or left out by hand. In partial notes that proves
 * nothing, but it shows which steps have been made.
 */
erased: Notes | null, };

export type Problem = { line: number | null, excerpt: string,
/**
 * In English.
 */
cause: string, gist: Gist, };

/**
 * A puzzle with exactly one solution.
 */
export type Proper = { clues: Line, solution: Line, level: Level, };

export type Refusal = { "code": "refused", "message": string } | { "code": "timeout" };

export type Request = { "type": "new", level: Level, seed: number, clues: number, } | { "type": "daily", date: string, } | { "type": "examine", clues: Line, } | { "type": "unpack", base64: string, limit: number, } | { "type": "read", base64: string, } | { "type": "hint", position: PlayerPosition, cell: number | null, pace: Pace, language: string, } | { "type": "walk", position: PlayerPosition, pace: Pace, language: string, } | { "type": "trace", clues: Line, method: Textbook, } | { "type": "rate", clues: Line, } | { "type": "time", clues: Line, } | { "type": "techniques", language: string, } | { "type": "practice", technique: string, seed: number, language: string, };

export type ShownStep = { technique: string, name: string, text: string, look: Look, drawing: Drawing, branches: Array<Part>,
/**
 * Those before the step. Left out where the digits alone show it.
 */
candidates: Notes | null, };

/**
 * A digit in a cell.
 */
export type Spot = { cell: number, digit: number, };

export type Textbook = "backtrack" | "candidates" | "breadth-first";

export type Trace = {
/**
 * The first moves. Each is 10 times a cell, plus the digit written there or 0 for one that is
 * taken back; a guess is negative.
 */
moves: Array<number>,
/**
 * Those up to the solution, or up to where the count was given up.
 */
guesses: number, is_counted: boolean, };

export type Unpacked = { "kind": "bytes", base64: string, } | { "kind": "large" } | { "kind": "damaged" };

export type Verdict = { "kind": "unique" } & Proper | { "kind": "clash", cells: Array<number>, mends: Array<Mend>, } | { "kind": "none", cells: Array<number>, mends: Array<Mend>, } | { "kind": "multiple", cells: Array<number>, mends: Array<Mend>, };

// The board serves one scene at a time: a game, the editor, a walk-through or an exercise.

import { boardOf } from "../model/board.js";
/** @import { Mode } from "../model/board.js" */
/** @import { Command } from "../input/intents.js" */

/**
 * @typedef {object} Scene
 * @property {() => import("../views/screen.js").Frame} frame what to show
 * @property {(command: Command) => void} command
 * @property {(cells: number[], digit: number, mode: Mode) => void} [enter]
 * @property {() => void} [typed] called after a digit was entered from the keyboard
 * @property {(step: number) => void} [turn] takes the arrow keys, instead of the cursor
 * @property {() => void} [load] asks the engine for what it shows; again if the language changes
 * @property {() => void} [tick] called each second, and when the tab is hidden or shown
 * @property {() => void} leave
 */

const clues = ".".repeat(81);

/** @type {Scene} */
export const blankScene = {
  frame: () => ({ heading: { title: "shudu" }, picture: { clues, board: boardOf(clues) } }),
  command() {},
  leave() {},
};

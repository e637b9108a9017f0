// Typing a puzzle in, or mending one that does not have exactly one solution.

import { Latest, ask } from "../engine/client.js";
import { blanks, boardOf, edit, lineOf } from "../model/board.js";
import { CELLS } from "../model/grid.js";
import { begin, canRedo, canUndo, current, push, redo, undo } from "../model/history.js";
import { linkTo } from "../model/link.js";
import { t } from "../text/index.js";
import { cellNames, spots } from "./pages.js";
/** @import { App } from "../app.js" */
/** @import { Verdict } from "../engine/messages.js" */
/** @import { Command } from "../input/intents.js" */
/** @import { History } from "../model/history.js" */
/** @import { Scene } from "./scene.js" */

/** More cells than this are marked on the board, but not named. */
const MOST_NAMED = 8;

/** No puzzle with fewer clues has only one solution. */
const FEWEST_CLUES = 17;

/**
 * @param {Verdict} verdict @param {number} clueCount
 * @returns {{ title: string, text: string[], tone?: "good" | "bad", cells?: number[] }}
 */
function reportOn(verdict, clueCount) {
  if (verdict.kind === "unique") {
    const text = [t("verdict.unique-why", { level: t(`level.${verdict.level}`) })];
    return { title: t("verdict.unique"), text, tone: "good" };
  }
  const { kind, cells } = verdict;
  const count = cells.length;
  const names = count > MOST_NAMED ? t("verdict.marked", { count }) : cellNames(cells);
  const why = count > 0 ? t(`verdict.${kind}-why`, { cells: names }) : t("verdict.none-anywhere");
  if (kind !== "multiple") return { title: t("verdict.none"), text: [why], tone: "bad", cells };
  const title = t("verdict.multiple");
  if (clueCount >= FEWEST_CLUES) return { title, text: [why], cells };
  return { title, text: [t("verdict.too-few", { count: FEWEST_CLUES })] };
}

/** @implements {Scene} */
export class Editor {
  #app;
  #name;
  #history;
  #request = new Latest();
  #verdict;
  /** The last verdict stays in view until the next has come, so that the panel does not flicker. */
  #stale = false;

  /** A grid that was brought in has a verdict at once; a new one has none until its first clue.
   * @param {App} app @param {string} clues @param {string} name @param {Verdict | null} verdict */
  constructor(app, clues = ".".repeat(81), name = "", verdict = null) {
    this.#verdict = verdict;
    this.#app = app;
    this.#name = name;
    this.#history = begin(boardOf(clues));
  }

  get #board() {
    return current(this.#history);
  }

  /** @param {History} history */
  #change(history) {
    if (history === this.#history) return;
    this.#history = history;
    const [clues, signal] = [lineOf(this.#board), this.#request.start()];
    this.#app.showAddress(linkTo(clues));
    this.#stale = true;
    this.#app.attempt(async () => {
      this.#verdict = await ask("examine", { clues }, signal);
      this.#stale = false;
    });
  }

  /** @param {number[]} cells @param {number} digit */
  enter(cells, digit) {
    this.#change(
      push(
        this.#history,
        edit(this.#board, cells, () => ({ digit })),
      ),
    );
  }

  typed() {
    const { cursor } = this.#app;
    cursor.select([Math.min(cursor.focus + 1, 80)]);
  }

  /** @param {Command} command */
  command(command) {
    if (command === "undo") this.#change(undo(this.#history));
    if (command === "redo") this.#change(redo(this.#history));
    if (command === "erase" || command === "blank") this.enter(this.#app.cursor.cells, 0);
    if (command === "blank") this.typed();
    if (command === "cancel") this.#app.cursor.clear();
  }

  leave() {
    this.#request.stop();
  }

  #actions() {
    const [app, verdict] = [this.#app, this.#stale ? null : this.#verdict];
    const proper = verdict?.kind === "unique" ? verdict : null;
    const play = () => proper && app.play({ ...proper, source: "own", name: this.#name });
    return [
      { label: t("editor.clear"), run: () => app.update(() => this.enter(CELLS, 0)) },
      { label: t("editor.play"), primary: true, disabled: !proper, run: play },
    ];
  }

  /** @returns {import("../views/screen.js").Frame} */
  frame() {
    const [board, history] = [this.#board, this.#history];
    const count = 81 - blanks(board).length;
    const { cells = [], ...report } = this.#verdict
      ? reportOn(this.#verdict, count)
      : { title: t("editor.begin"), text: [t("editor.how")] };
    const marks = this.#verdict?.kind === "multiple" ? { drawing: spots(cells) } : { wrong: cells };
    return {
      heading: { title: t("editor.title"), subtitle: this.#name || t("clues", { count }) },
      picture: { board, clues: lineOf(board), ...marks },
      panel: {
        ...report,
        busy: this.#stale,
        actions: this.#actions(),
        close: () => this.#app.resume(),
      },
      pad: { tools: { undo: canUndo(history), redo: canRedo(history), erase: true } },
    };
  }
}

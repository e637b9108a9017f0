// Playing a game.

import { showSolved } from "../dialogs/solved.js";
import { blanks, conflicts, fillNotes, mistakes, remaining } from "../model/board.js";
import { enter, erase, isSolved } from "../model/game.js";
import { canRedo, canUndo, current, push, redo, undo } from "../model/history.js";
import { formatTime } from "../model/results.js";
import { Session } from "../storage/session.js";
import { captionOf, t } from "../text/index.js";
import { Coach } from "./coach.js";
/** @import { App } from "../app.js" */
/** @import { Command } from "../input/intents.js" */
/** @import { Mode } from "../model/board.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Scene } from "./scene.js" */

/** @implements {Scene} */
export class Play {
  #app;
  #session;
  #coach;
  paused = false;

  /** Resumes the saved game with the same clues, if there is one.
   * @param {App} app @param {Game} game */
  constructor(app, game) {
    this.#app = app;
    this.#session = new Session(app.saves, game);
    this.#coach = new Coach(app, this);
  }

  get game() {
    return this.#session.game;
  }

  /** @param {(game: Game) => Game} change */
  move(change) {
    const before = current(this.game);
    const result = this.#session.play(change);
    const board = current(this.game);
    if (result) {
      this.#app.cursor.clear();
      showSolved(this.#app, result);
    } else if (board !== before && blanks(board).length === 0) this.#app.tell(t("play.full"));
  }

  /** @param {number[]} cells @param {number} digit @param {Mode} mode */
  enter(cells, digit, mode) {
    const { cursor, settings } = this.#app;
    // With a digit in hand there is no selection to erase, so a second tap takes the digit away.
    const again = cursor.armed && mode === "digit" && current(this.game)[cells[0]].digit === digit;
    this.move((game) =>
      again ? erase(game, cells, mode) : enter(game, cells, digit, mode, settings.tidyNotes),
    );
  }

  /** @param {Command} command */
  command(command) {
    const { cursor } = this.#app;
    if (isSolved(this.game)) return;
    if (command === "pause" || (this.paused && command === "cancel")) {
      this.paused = !this.paused;
      return this.tick();
    }
    if (this.paused) return;
    switch (command) {
      case "undo":
        return this.move(undo);
      case "redo":
        return this.move(redo);
      case "erase":
      case "blank":
        return this.move((game) => erase(game, cursor.cells, cursor.mode));
      case "fill":
        return this.move((game) => push(game, fillNotes(current(game))));
      case "hint":
        return this.#coach.advance();
      case "cancel":
        return this.#coach.isOpen ? this.#coach.close() : cursor.clear();
    }
  }

  load() {
    this.#coach.close();
  }

  tick() {
    this.#session.tick(!this.paused && !document.hidden);
  }

  leave() {
    this.#coach.close();
    this.#session.tick(false);
  }

  /** A full grid is always checked by rows, columns and boxes. */
  #wrongCells() {
    const board = current(this.game);
    const { checking } = this.#app.settings;
    if (checking === "solution") return mistakes(board, this.game.solution);
    return checking === "conflicts" || blanks(board).length === 0 ? conflicts(board) : [];
  }

  /** @returns {import("../views/screen.js").Frame} */
  frame() {
    const { game, paused } = this;
    const [board, solved] = [current(game), isSolved(game)];
    const { page, panel } = paused ? {} : this.#coach.view();
    const time = this.#app.settings.showTimer ? this.#session.time : null;
    const live = !paused && !solved;
    return {
      heading: {
        title: t(`level.${game.level}`),
        subtitle: solved ? `${t("solved")} · ${formatTime(this.#session.time)}` : captionOf(game),
        timer: solved ? undefined : { time, paused },
      },
      picture: {
        board,
        clues: game.clues,
        wrong: this.#wrongCells(),
        drawing: page?.drawing,
        candidates: page?.candidates,
        paused,
        solved,
      },
      panel,
      pad: {
        remaining: remaining(board),
        modes: true,
        tools: {
          undo: live && canUndo(game),
          redo: live && canRedo(game),
          erase: live,
          fill: live,
          hint: live,
        },
      },
    };
  }
}

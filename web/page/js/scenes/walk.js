// A walk through a whole solve. Steps are fetched one by one, so the first shows at once however
// hard the later ones are.

import { Latest, ask } from "../engine/client.js";
import { conclude, isSolved } from "../model/board.js";
import { newGame, positionOf } from "../model/game.js";
import { current, push } from "../model/history.js";
import { language, t } from "../text/index.js";
import { reasoning } from "./pages.js";
/** @import { App } from "../app.js" */
/** @import { Command } from "../input/intents.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Puzzle } from "../model/game.js" */
/** @import { Page } from "./pages.js" */
/** @import { Scene } from "./scene.js" */

/** @implements {Scene} */
export class Walk {
  #app;
  #puzzle;
  #request = new Latest();
  /** @type {(Page & { board: Board, step: number })[]} */
  #pages = [];
  #at = 0;
  #rating = "";

  /** @param {App} app @param {Puzzle} puzzle */
  constructor(app, puzzle) {
    this.#app = app;
    this.#puzzle = puzzle;
  }

  load() {
    const signal = this.#request.start();
    this.#pages = [];
    this.#app.attempt(async () => {
      await this.#fetchSteps(signal);
      this.#rating = (await ask("rate", { clues: this.#puzzle.clues }, signal)).rating;
    });
  }

  /** @param {AbortSignal} signal */
  async #fetchSteps(signal) {
    let game = newGame(this.#puzzle);
    for (let step = 1; ; step++) {
      const board = current(game);
      const hint = await ask("hint", { position: positionOf(game), language }, signal);
      if (hint.kind !== "step") {
        const text = [t("walk.done", { count: step - 1 })];
        this.#pages.push({ title: t("walk.end"), text, drawing: {}, board, step: step - 1 });
        return this.#app.update();
      }
      this.#pages.push(...reasoning(hint.step).map((page) => ({ ...page, board, step })));
      game = push(game, conclude(board, hint.step.drawing, true));
      this.#app.update();
    }
  }

  /** @param {number} step */
  turn(step) {
    this.#at = Math.max(0, Math.min(this.#at + step, this.#pages.length - 1));
  }

  /** @param {Command} command */
  command(command) {
    if (command === "hint" || command === "redo") this.turn(1);
    if (command === "undo") this.turn(-1);
    if (command === "cancel") this.#app.resume();
  }

  leave() {
    this.#request.stop();
  }

  /** @returns {import("../views/screen.js").Frame} */
  frame() {
    const [app, pages, { clues, level }] = [this.#app, this.#pages, this.#puzzle];
    const [page, last] = [pages.at(this.#at), pages.at(-1)];
    const count = last && isSolved(last.board) ? last.step : "…";
    const progress = page && t("walk.step", { number: page.step, count });
    const rating = this.#rating && t("walk.rating", { rating: this.#rating });
    /** @param {number} step */
    const turn = (step) => app.update(() => this.turn(step));
    return {
      heading: {
        title: t("walk.title"),
        subtitle: [t(`level.${level}`), rating].filter(Boolean).join(" · "),
      },
      picture: {
        board: page?.board ?? current(newGame(this.#puzzle)),
        clues,
        drawing: page?.drawing,
        candidates: page?.candidates,
      },
      panel: {
        title: page?.title ?? t("walk.title"),
        aside: [progress, page?.aside].filter(Boolean).join(" · "),
        text: page?.text ?? [t("thinking")],
        legend: page?.legend,
        close: () => app.resume(),
        slider: {
          value: this.#at,
          last: Math.max(pages.length - 1, 0),
          go: (at) => turn(at - this.#at),
        },
        actions: [
          { label: t("back"), disabled: this.#at === 0, run: () => turn(-1) },
          { label: t("next"), disabled: page === last, primary: true, run: () => turn(1) },
        ],
      },
    };
  }
}

// A hint for the player's own position, opened a stage at a time.

import { Latest, ask } from "../engine/client.js";
import { conclude, edit, sameBoard } from "../model/board.js";
import { beforeFirstMistake, helped, positionOf } from "../model/game.js";
import { bit, boxOf } from "../model/grid.js";
import { current, push } from "../model/history.js";
import { language, t } from "../text/index.js";
import { cellNames, houseName, nudges, reasoning, spots } from "./pages.js";
/** @import { App } from "../app.js" */
/** @import { Hint } from "../engine/messages.js" */
/** @import { Board } from "../model/board.js" */
/** @import { Page } from "./pages.js" */
/** @import { Play } from "./play.js" */

/** @typedef {Exclude<Hint, { kind: "solved" }>} Advice */

/** @param {Advice} advice @returns {Page[]} */
function pagesOf(advice) {
  if (advice.kind === "step") return [...nudges(advice.step), ...reasoning(advice.step)];
  const { kind } = advice;
  const cells = kind === "wrong" ? advice.cells : advice.candidates.map(({ cell }) => cell);
  const [title, house] = [t(`hint.${kind}`), 18 + boxOf(cells[0])];
  return [
    {
      title,
      text: [t(`hint.${kind}-near`, { house: houseName(house) })],
      drawing: { houses: [{ house, tone: 0 }] },
      next: t("hint.where"),
    },
    {
      title,
      text: [t(`hint.${kind}-at`, { cells: cellNames(cells), count: cells.length })],
      drawing: spots(cells),
    },
  ];
}

/** @param {Board} board @param {Advice} advice @param {boolean} tidy */
function follow(board, advice, tidy) {
  if (advice.kind === "step") return conclude(board, advice.step.drawing, tidy);
  if (advice.kind === "wrong") return edit(board, advice.cells, () => ({ digit: 0 }));
  return advice.candidates.reduce(
    (next, { cell, digit }) =>
      edit(next, [cell], ({ centre, ruledOut }) => ({
        centre: centre && centre | bit(digit),
        ruledOut: ruledOut & ~bit(digit),
      })),
    board,
  );
}

/** Whether a step leaves no trace on this board, which has no notes where it removes candidates.
 * @param {Board} board @param {Advice} advice */
function isInvisible(board, advice) {
  if (advice.kind !== "step") return false;
  const { placements, eliminations } = advice.step.drawing;
  const noted = eliminations.some(({ cell }) => board[cell].centre || board[cell].corner);
  return placements.length === 0 && !noted;
}

export class Coach {
  #app;
  #play;
  #request = new Latest();
  /** The board that the hint is for; null while no hint is open. @type {Board | null} */
  #board = null;
  /** Null while the engine thinks. @type {Advice | null} */
  #advice = null;
  #stage = 0;

  /** @param {App} app @param {Play} play */
  constructor(app, play) {
    this.#app = app;
    this.#play = play;
  }

  /** Any other move, in this tab or another, closes the hint. */
  get isOpen() {
    if (this.#board && !sameBoard(this.#board, current(this.#play.game))) this.close();
    return this.#board !== null;
  }

  close() {
    this.#request.stop();
    this.#board = this.#advice = null;
  }

  /** Opens a hint, shows its next stage, or applies it. */
  advance() {
    if (!this.isOpen) this.#open();
    else if (!this.#advice) return;
    else if (this.#stage < pagesOf(this.#advice).length - 1) this.#stage++;
    else this.#apply(this.#advice);
  }

  /** @returns {{ panel?: import("../views/panel.js").Panel, page?: Page }} */
  view() {
    if (!this.isOpen) return {};
    /** @param {() => void} change */
    const then = (change) => () => this.#app.update(change);
    const close = then(() => this.close());
    const forward = { primary: true, run: then(() => this.advance()) };
    if (!this.#advice) {
      const actions = [{ ...forward, label: t("hint.which") }];
      return {
        panel: { title: t("tool.hint"), text: [t("thinking")], busy: true, actions, close },
      };
    }
    const page = pagesOf(this.#advice)[this.#stage];
    const back = { label: t("back"), run: then(() => this.#stage--) };
    const rewind = {
      label: t("hint.rewind"),
      run: then(() => this.#play.move(beforeFirstMistake)),
    };
    const others = this.#advice.kind === "wrong" ? [rewind] : this.#stage > 0 ? [back] : [];
    const actions = [...others, { ...forward, label: page.next ?? t("hint.apply") }];
    const unseen = !page.next && isInvisible(current(this.#play.game), this.#advice);
    const legend = [page.legend, unseen && t("hint.remembered")].filter(Boolean).join(" ");
    const { title, aside, text } = page;
    return { page, panel: { title, aside, text, legend, actions, close } };
  }

  #open() {
    const { game } = this.#play;
    const signal = this.#request.start();
    this.#board = current(game);
    this.#advice = null;
    this.#stage = 0;
    this.#app.attempt(async () => {
      try {
        const hint = await ask("hint", { position: positionOf(game), language }, signal);
        if (hint.kind === "solved") return;
        this.#advice = hint;
        this.#play.move(helped);
      } finally {
        if (!signal.aborted && !this.#advice) this.close();
      }
    });
  }

  /** A player without notes would see nothing change, so the hints go on up to a digit.
   * @param {Advice} advice */
  #apply(advice) {
    const goOn = isInvisible(current(this.#play.game), advice);
    const { tidyNotes } = this.#app.settings;
    this.close();
    this.#play.move((game) => push(game, follow(current(game), advice, tidyNotes)));
    if (goOn) this.#open();
  }
}

// The game that this tab has open. Storage holds the truth: each move is made on the stored game
// and stored at once, so two tabs on one puzzle play the same game.

import { finish, isSolved } from "../model/game.js";
/** @import { Game } from "../model/game.js" */
/** @import { Result } from "../model/results.js" */
/** @import { Saves } from "./saves.js" */

/** A longer gap between ticks means that the computer slept. */
const LONGEST_TICK = 10_000;

export class Session {
  #saves;
  #game;
  /** The moment up to which this tab has counted, or null while its clock is stopped.
   * @type {number | null} */
  #counted = null;

  /** Resumes the saved game with these clues, or else saves this one.
   * @param {Saves} saves @param {Game} game */
  constructor(saves, game) {
    this.#saves = saves;
    this.#game = game;
    if (!saves.read("game", game.clues)) this.#store(game);
  }

  get game() {
    return (this.#game = this.#saves.read("game", this.#game.clues) ?? this.#game);
  }

  /** The time played, in milliseconds. */
  get time() {
    return this.#saves.read("clock", this.#game.clues)?.time ?? 0;
  }

  /**
   * @param {(game: Game) => Game} move
   * @returns {Result | null} the result, if this move solved the puzzle
   */
  play(move) {
    const before = this.game;
    const after = isSolved(before) ? before : move(before);
    if (after === before) return null;
    this.#store(isSolved(after) ? finish(after) : after);
    if (!isSolved(after)) return null;
    this.tick(false);
    const { clues, level, helped } = after;
    const result = { clues, level, helped, time: this.time, finished: Date.now() };
    this.#saves.write("result", `${clues}/${result.finished}`, result);
    return result;
  }

  /** Counts the time since the last tick, and says whether to go on. @param {boolean} running */
  tick(running, now = Date.now()) {
    if (this.#counted !== null) {
      const clock = this.#saves.read("clock", this.#game.clues) ?? { time: 0, counted: 0 };
      // Another window on the same game may have counted part of this time already.
      const gap = now - Math.max(this.#counted, clock.counted);
      const time = clock.time + Math.min(Math.max(gap, 0), LONGEST_TICK);
      this.#saves.write("clock", this.#game.clues, { time, counted: now });
    }
    this.#counted = running && !isSolved(this.game) ? now : null;
  }

  /** @param {Game} game */
  #store(game) {
    this.#game = { ...game, changed: Date.now() };
    this.#saves.write("game", game.clues, this.#game);
  }
}

/** Deletes a game; its results stay. @param {Saves} saves @param {string} clues */
export function forget(saves, clues) {
  saves.remove("game", clues);
  saves.remove("clock", clues);
}

/** The games not yet solved, the last played first. @param {Saves} saves */
export const gamesInProgress = (saves) =>
  saves
    .list("game")
    .map(([, game]) => game)
    .filter((game) => !isSolved(game))
    .sort((a, b) => b.changed - a.changed);

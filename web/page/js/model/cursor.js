// What the player is pointing at and writing with. None of it belongs to a game or is saved.

import { columnOf, rowOf } from "./grid.js";
/** @import { Mode, NoteKind } from "./board.js" */

export class Cursor {
  /** @type {number[]} */
  cells = [];
  /** The cell that the arrow keys move from. */
  focus = 0;
  /** The digit that a click on a cell writes, or 0 while clicks select. */
  armed = 0;
  /** What a right-click or a long press writes: the kind of note last chosen. @type {NoteKind} */
  noteKind = "centre";
  /** @type {Mode} */
  #mode = "digit";
  /** Set by a right-click on a cell, until the selection moves on. */
  #noting = false;

  /** @returns {Mode} */
  get mode() {
    return this.#noting ? this.noteKind : this.#mode;
  }

  set mode(mode) {
    this.#mode = mode;
    this.#noting = false;
    if (mode === "corner" || mode === "centre") this.noteKind = mode;
  }

  /** @param {number[]} cells @param {number} [focus] */
  select(cells, focus = cells[0] ?? this.focus) {
    this.cells = cells;
    this.focus = focus;
    this.#noting = false;
  }

  /** Selects `cell`, unless it is selected already, for writing notes. @param {number} cell */
  selectForNotes(cell) {
    if (!this.cells.includes(cell)) this.select([cell]);
    this.#noting = true;
  }

  /** @param {number} cell */
  add(cell) {
    if (!this.cells.includes(cell)) this.cells = [...this.cells, cell];
    this.focus = cell;
  }

  /** @param {number} cell */
  toggle(cell) {
    if (this.cells.includes(cell)) this.cells = this.cells.filter((other) => other !== cell);
    else this.add(cell);
  }

  /**
   * Moves by a step, wrapping at the edges. With nothing selected, selects where it stands.
   * @param {number} rows @param {number} columns @param {boolean} extend
   */
  move(rows, columns, extend) {
    if (this.cells.length === 0) return this.select([this.focus]);
    const cell =
      ((rowOf(this.focus) + rows + 9) % 9) * 9 + ((columnOf(this.focus) + columns + 9) % 9);
    if (extend) this.add(cell);
    else this.select([cell]);
  }

  clear() {
    this.select([]);
    this.armed = 0;
  }
}

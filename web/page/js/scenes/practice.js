// An exercise: a position in which one technique is the easiest way on.

import { showLesson } from "../dialogs/lessons.js";
import { Latest, ask, randomSeed } from "../engine/client.js";
import { boardOf } from "../model/board.js";
import { countOf, judge, toggleMark } from "../model/exercise.js";
import { ALL_DIGITS, bit, cellName } from "../model/grid.js";
import { language, list, t } from "../text/index.js";
import { reasoning } from "./pages.js";
/** @import { App } from "../app.js" */
/** @import { Exercise, Technique } from "../engine/messages.js" */
/** @import { Command } from "../input/intents.js" */
/** @import { Conclusions } from "../model/exercise.js" */
/** @import { Panel } from "../views/panel.js" */
/** @import { Scene } from "./scene.js" */

/** @type {Conclusions} */
const NO_MARKS = { placements: [], eliminations: [] };

/** @implements {Scene} */
export class Practice {
  #app;
  #technique;
  #seed = randomSeed();
  #request = new Latest();
  /** @type {Exercise | null} */
  #exercise = null;
  #marks = NO_MARKS;
  /** Whether the answer is a digit to place or candidates to remove. @type {keyof Conclusions} */
  #kind = "eliminations";
  /** @type {ReturnType<typeof judge>["verdict"] | null} */
  #verdict = null;
  /** The step whose reasoning is showing. @type {number | null} */
  #revealed = null;

  /** @param {App} app @param {Technique} technique */
  constructor(app, technique) {
    this.#app = app;
    this.#technique = technique;
  }

  load() {
    const request = { technique: this.#technique.id, seed: this.#seed, language };
    const signal = this.#request.start();
    this.#app.attempt(async () => {
      const techniques = await ask("techniques", { language }, signal);
      this.#technique = techniques.find(({ id }) => id === request.technique) ?? this.#technique;
      this.#exercise = await ask("practice", request, signal);
      const [{ drawing }] = this.#exercise.steps;
      this.#kind = drawing.placements.length > 0 ? "placements" : "eliminations";
    });
  }

  /** @param {number[]} cells @param {number} digit */
  enter(cells, digit) {
    if (!this.#exercise || this.#revealed !== null) return;
    const { notes } = this.#exercise;
    const wanted = this.#kind === "placements" ? ALL_DIGITS : bit(digit);
    for (const cell of cells.filter((open) => notes[open] & wanted)) {
      this.#marks = toggleMark(this.#marks, this.#kind, { cell, digit });
    }
    this.#verdict = null;
  }

  /** @param {Command} command */
  command(command) {
    const { cursor } = this.#app;
    if (command === "cancel") cursor.clear();
    if (command === "hint") this.#reveal();
    if (command === "erase" || command === "blank") {
      const marked = this.#marks[this.#kind].filter(({ cell }) => cursor.cells.includes(cell));
      for (const { cell, digit } of marked) this.enter([cell], digit);
    }
  }

  leave() {
    this.#request.stop();
  }

  #judge() {
    const { steps = [], solution = "" } = this.#exercise ?? {};
    const asked = steps.map(({ drawing }) => ({ ...NO_MARKS, [this.#kind]: drawing[this.#kind] }));
    return judge(this.#marks, asked, solution);
  }

  #reveal() {
    if (!this.#exercise) return;
    if (this.#verdict !== "right") this.#verdict = null;
    this.#revealed = this.#judge().step;
    this.#app.cursor.clear();
  }

  #check() {
    this.#verdict = this.#judge().verdict;
    if (this.#verdict === "right") this.#reveal();
  }

  /** @returns {Omit<Panel, "close">} */
  #question() {
    const [app, verdict, { name }] = [this.#app, this.#verdict, this.#technique];
    const sign = this.#kind === "placements" ? "=" : "≠";
    const marks = this.#marks[this.#kind].map(({ cell, digit }) => cellName(cell) + sign + digit);
    const task = t(verdict ? `practice.${verdict}-why` : `practice.${this.#kind}`);
    return {
      title: verdict ? t(`practice.${verdict}`) : name,
      text: marks.length > 0 ? [task, list(marks)] : [task],
      tone: verdict === "wrong" ? "bad" : undefined,
      actions: [
        { label: t("practice.lesson"), run: () => showLesson(app, this.#technique, true) },
        { label: t("practice.show"), run: () => app.update(() => this.#reveal()) },
        {
          label: t("practice.check"),
          primary: true,
          disabled: marks.length === 0,
          run: () => app.update(() => this.#check()),
        },
      ],
    };
  }

  /** @param {import("./pages.js").Page} page @returns {Omit<Panel, "close">} */
  #answer({ text, legend }) {
    const right = this.#verdict === "right";
    const another = () => this.#app.show(new Practice(this.#app, this.#technique));
    return {
      title: right ? t("practice.right") : this.#technique.name,
      text,
      legend,
      tone: right ? "good" : undefined,
      actions: [{ label: t("practice.another"), primary: true, run: another }],
    };
  }

  /** @returns {import("../views/screen.js").Frame} */
  frame() {
    const { clues = ".".repeat(81), digits = clues, notes, steps = [] } = this.#exercise ?? {};
    const page = this.#revealed === null ? undefined : reasoning(steps[this.#revealed]).at(-1);
    const marked = countOf(this.#marks) > 0 ? this.#marks : undefined;
    // Candidates would give a single away, and are not how one is found.
    const candidates = steps[0]?.candidates ? notes : undefined;
    return {
      heading: { title: t("practice.title"), subtitle: this.#technique.name },
      picture: { board: boardOf(digits), clues, candidates, drawing: page?.drawing ?? marked },
      panel: {
        ...(page ? this.#answer(page) : this.#question()),
        close: () => this.#app.resume(),
      },
      pad: page ? undefined : { tools: {} },
    };
  }
}

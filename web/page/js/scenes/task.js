// What a scene is waiting for from the engine. If that fails, the scene says so and offers to retry.

import { failureOf } from "../app.js";
import { Latest } from "../engine/client.js";
import { t } from "../text/index.js";
/** @import { App } from "../app.js" */
/** @import { Panel } from "../views/panel.js" */

export class Task {
  #app;
  #request = new Latest();
  /** @type {Panel | null} */
  #failed = null;
  waiting = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** The panel to show in the scene's stead if the work has failed. */
  get failed() {
    return this.#failed;
  }

  /** Stops any earlier work. @param {(signal: AbortSignal) => Promise<unknown>} work */
  async start(work) {
    const signal = this.#request.start();
    [this.waiting, this.#failed] = [true, null];
    try {
      await work(signal);
    } catch (error) {
      const failure = failureOf(error);
      if (!failure) return;
      const run = () => this.#app.update(() => this.start(work));
      const actions = [{ label: t("retry"), primary: true, run }];
      this.#failed = { title: t("engine.no-answer"), text: [failure], actions };
    }
    if (!signal.aborted) this.#app.update(() => (this.waiting = false));
  }

  stop() {
    this.#request.stop();
    [this.waiting, this.#failed] = [false, null];
  }
}

/** @param {string} title @returns {Panel} */
export const waitingPanel = (title) => ({ title, text: [t("thinking")], busy: true, actions: [] });

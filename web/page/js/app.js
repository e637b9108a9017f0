// Holds the parts together: what is saved, what is pointed at, the scene and the screen.

import { control } from "./controls.js";
import { exportAll } from "./dialogs/games.js";
import { UNREACHABLE } from "./engine/carrier.js";
import { EngineError, Latest } from "./engine/client.js";
import { Cursor } from "./model/cursor.js";
import { newGame } from "./model/game.js";
import { linkTo } from "./model/link.js";
import { startLevel } from "./opening.js";
import { Play } from "./scenes/play.js";
import { gamesInProgress } from "./storage/session.js";
import { speak, t } from "./text/index.js";
import { screenView } from "./views/screen.js";
/** @import { Intent } from "./input/intents.js" */
/** @import { Puzzle } from "./model/game.js" */
/** @import { Scene } from "./scenes/scene.js" */
/** @import { Saves } from "./storage/saves.js" */

export class App {
  cursor = new Cursor();
  /** The request for whatever is to be shown next. */
  opening = new Latest();
  /** @type {Scene | null} */
  scene = null;
  /** The game to come back to from another scene. @type {Puzzle | null} */
  #lastPlayed = null;
  #warnedOfUnsaved = false;

  /** @param {Saves} saves */
  constructor(saves) {
    this.saves = saves;
    speak(saves.settings.language);
    this.screen = screenView(
      this.cursor,
      (intent) => this.handle(intent),
      () => this.#afterDialog(),
    );
    saves.onDamage = () => this.screen.notices.tell("damaged", t("storage.damaged"), this.#export);
  }

  get settings() {
    return this.saves.settings;
  }

  get #export() {
    return { label: t("storage.export"), run: () => exportAll(this) };
  }

  /** @param {Intent} intent */
  handle(intent) {
    const { scene } = this;
    const acts = !["focus", "tap", "double"].includes(intent.type);
    if (acts) this.screen.notices.dismiss("passing");
    if (scene) this.update(() => control(this, scene, intent));
  }

  /** Makes a change, if any, and shows how things stand. @param {() => void} [change] */
  update(change) {
    change?.();
    if (speak(this.settings.language)) this.scene?.load?.();
    if (this.scene) this.screen.show(this.scene.frame(), this.settings);
    if (this.saves.unsaved === this.#warnedOfUnsaved) return;
    this.#warnedOfUnsaved = this.saves.unsaved;
    if (this.saves.unsaved) this.screen.notices.tell("unsaved", t("storage.full"), this.#export);
    else this.screen.notices.dismiss("unsaved");
  }

  /** @param {string} text */
  tell(text) {
    this.screen.notices.tell("passing", text);
  }

  /** Runs work that needs the engine, and tells the player if it fails.
   * @param {() => Promise<unknown>} work */
  async attempt(work) {
    try {
      await work();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof EngineError)) throw error;
      const { code, message } = error;
      this.tell(t(code === "unreachable" ? UNREACHABLE : `engine.${code}`, { message }));
    }
    this.update();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.opening.stop();
    this.scene?.leave();
    this.scene = scene;
    this.cursor.clear();
    this.cursor.mode = "digit";
    this.screen.notices.dismiss("passing");
    this.screen.dialog.close();
    scene.load?.();
    scene.tick?.();
    this.update();
  }

  /** Starts a puzzle, or resumes it. @param {Puzzle} puzzle */
  play(puzzle) {
    const play = new Play(this, newGame(puzzle));
    this.#lastPlayed = puzzle;
    this.showAddress(linkTo(puzzle.clues));
    this.show(play);
    return play;
  }

  /** Goes back to the game last played, or starts an easy one. */
  async resume() {
    const puzzle = this.#lastPlayed ?? gamesInProgress(this.saves).at(0);
    if (puzzle) this.play(puzzle);
    else await startLevel(this, "easy");
  }

  /** The address names what this tab shows, so that a reload comes back to it.
   * @param {string} hash */
  showAddress(hash) {
    history.replaceState(null, "", hash);
  }

  #afterDialog() {
    if (document.activeElement === document.body) this.screen.focusBoard();
  }
}

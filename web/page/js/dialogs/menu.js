import { clearNotes, mistakes } from "../model/board.js";
import * as games from "../model/game.js";
import { current, push } from "../model/history.js";
import { linkTo } from "../model/link.js";
import { Play } from "../scenes/play.js";
import { Walk } from "../scenes/walk.js";
import { forget } from "../storage/session.js";
import { t } from "../text/index.js";
import { h } from "../views/dom.js";
import { actions, row, rows } from "../views/widgets.js";
import { showGames, showTimes } from "./games.js";
import { showKeys } from "./keys.js";
import { showTechniques } from "./lessons.js";
import { showSettings } from "./settings.js";
/** @import { App } from "../app.js" */
/** @import { Game } from "../model/game.js" */

/** @param {App} app */
export function showMenu(app) {
  const play = app.scene instanceof Play ? app.scene : null;
  app.screen.dialog.open(
    t("menu"),
    rows([
      row("folder", { label: t("games.title"), run: () => showGames(app) }),
      row("learn", { label: t("practice.title"), run: () => showTechniques(app) }),
      row("times", { label: t("times.title"), run: () => showTimes(app) }),
      row("settings", { label: t("settings.title"), run: () => showSettings(app) }),
      row("keys", { label: t("keys.title"), run: () => showKeys(app) }),
    ]),
    play && [h("h3", {}, t("menu.puzzle")), rows([...moves(app, play), ...uses(app, play)])],
  );
}

/** @param {App} app @param {Play} play */
function moves(app, play) {
  const { game } = play;
  /** @param {(game: Game) => Game} change @param {string} report */
  const move = (change, report) => () => {
    app.screen.dialog.close();
    if (play.paused) play.command("pause");
    app.update(() => play.move(change));
    if (report) app.tell(report);
  };
  const again = () => {
    forget(app.saves, game.clues);
    app.play(game);
  };
  if (games.isSolved(game)) return [row("restart", { label: t("menu.again"), run: again })];
  const clean = mistakes(current(game), game.solution).length === 0;
  return [
    row("bookmark", {
      label: t("menu.bookmark"),
      run: move(games.setBookmark, t("menu.bookmarked")),
    }),
    game.bookmark && row("undo", { label: t("menu.return"), run: move(games.toBookmark, "") }),
    row("rewind", {
      label: t("menu.mistake"),
      run: move(
        (now) => games.helped(games.beforeFirstMistake(now)),
        clean ? t("menu.no-mistake") : "",
      ),
    }),
    row("erase", {
      label: t("menu.clear"),
      run: move((now) => push(now, clearNotes(current(now))), ""),
    }),
    row("restart", { label: t("menu.restart"), run: move(games.restart, t("menu.restarted")) }),
  ];
}

/** @param {App} app @param {Play} play */
function uses(app, play) {
  const walk = () => {
    play.move(games.helped);
    app.show(new Walk(app, play.game));
  };
  const printPage = () => {
    app.screen.dialog.close();
    print();
  };
  return [
    row("steps", { label: t("walk.title"), run: walk }),
    row("link", { label: t("share.title"), run: () => showShare(app, play.game) }),
    row("print", { label: t("menu.print"), run: printPage }),
  ];
}

/** @param {App} app @param {string} label @param {string} hash */
function linkField(app, label, hash) {
  const value = new URL(hash, location.href).href;
  const field = h("input", { type: "text", readonly: true, value, onfocus: () => field.select() });
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      app.tell(t("share.copied"));
    } catch {
      field.focus();
      app.tell(t("share.not-copied"));
    }
  }
  return [
    h("label", { class: "field" }, label, field),
    actions([{ label: t("share.copy"), run: copy }]),
  ];
}

/** @param {App} app @param {Game} game */
function showShare(app, game) {
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  app.screen.dialog.open(
    t("share.title"),
    linkField(app, t("share.puzzle"), linkTo(game.clues)),
    linkField(app, t("share.position"), linkTo(game.clues, current(game))),
    local && h("p", { class: "soft" }, t("share.local")),
  );
}

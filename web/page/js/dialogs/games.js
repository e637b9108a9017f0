// What the player keeps: games in progress, collections, best times, and backups of them all.

import { chooseFile, download } from "../input/files.js";
import { blanks } from "../model/board.js";
import { isSolved } from "../model/game.js";
import { CELLS, LEVELS, columnOf, rowOf } from "../model/grid.js";
import { current } from "../model/history.js";
import { formatTime, summary, today } from "../model/results.js";
import { openEntry, openInput } from "../opening.js";
import { Play } from "../scenes/play.js";
import { forget, gamesInProgress } from "../storage/session.js";
import { captionOf, t } from "../text/index.js";
import { h, svg } from "../views/dom.js";
import { actions, iconButton, row, rows, table } from "../views/widgets.js";
/** @import { App } from "../app.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Records } from "../storage/records.js" */

const PAGE = 50;

/** @param {App} app */
export const exportAll = (app) => download(`shudu-${today()}.json`, app.saves.backup());

/** A dot for each digit: enough to know a game again. @param {string} clues @param {string[] | number[]} digits */
function thumbnail(clues, digits) {
  /** @param {(cell: number) => unknown} shows */
  const dots = (shows) =>
    CELLS.filter(shows).map((cell) => `M${columnOf(cell) * 4 + 2} ${rowOf(cell) * 4 + 2}h3v3h-3z`);
  const entered = dots((cell) => Number(digits[cell]) && clues[cell] === ".");
  return svg(
    "svg",
    { class: "thumbnail", viewBox: "0 0 39 39", "aria-hidden": true },
    svg("path", { d: dots((cell) => clues[cell] !== ".").join("") }),
    svg("path", { class: "entered", d: entered.join("") }),
  );
}

/** @param {Game} game */
const thumbnailOf = (game) =>
  thumbnail(
    game.clues,
    current(game).map((square) => square.digit),
  );

/** @param {App} app @param {Game} game */
function progressOf(app, game) {
  const time = formatTime(app.saves.read("clock", game.clues)?.time ?? 0);
  const left = t("games.left", { count: blanks(current(game)).length });
  return `${isSolved(game) ? t("solved") : left} · ${time}`;
}

/** @param {App} app @param {string} name @param {() => void} remove */
function deleteButton(app, name, remove) {
  const confirmed = () => {
    app.update(remove);
    showGames(app);
  };
  return iconButton("trash", t("games.delete-named", { name }), () =>
    app.screen.dialog.open(
      t("games.delete"),
      h("p", {}, t("games.sure", { name })),
      actions([
        { label: t("games.keep"), run: () => showGames(app) },
        { label: t("games.delete"), primary: true, run: confirmed },
      ]),
    ),
  );
}

/** @param {App} app @param {Game} game */
function gameRow(app, game) {
  const label = `${t(`level.${game.level}`)} · ${captionOf(game)}`;
  const open = app.scene instanceof Play && app.scene.game.clues === game.clues;
  return [
    row(thumbnailOf(game), { label, detail: progressOf(app, game), run: () => app.play(game) }),
    !open && deleteButton(app, label, () => forget(app.saves, game.clues)),
  ];
}

/** @param {App} app @param {string} id @param {Records["collection"]} collection */
function collectionRow(app, id, collection) {
  const label = collection.name || t("collection.unnamed");
  const detail = t("collection.count", { count: collection.entries.length });
  return [
    row("folder", { label, detail, run: () => showCollection(app, collection) }),
    deleteButton(app, label, () => app.saves.remove("collection", id)),
  ];
}

/** @param {App} app */
export function showGames(app) {
  const games = gamesInProgress(app.saves).map((game) => gameRow(app, game));
  const collections = app.saves
    .list("collection")
    .map(([id, each]) => collectionRow(app, id, each));
  const { damaged } = app.saves;
  const restore = async (/** @type {File} */ file) => {
    await openInput(app, file);
    if (app.screen.dialog.element.open) showGames(app);
  };
  app.screen.dialog.open(
    t("games.title"),
    games.length > 0 && [h("h3", {}, t("games.progress")), rows(games)],
    collections.length > 0 && [h("h3", {}, t("games.collections")), rows(collections)],
    h("p", { class: "soft" }, t("games.where")),
    damaged > 0 && h("p", { class: "soft" }, t("games.damaged", { count: damaged })),
    actions([
      { label: t("storage.import"), run: () => chooseFile(restore) },
      { label: t("storage.export"), run: () => exportAll(app) },
    ]),
  );
}

/** @param {App} app @param {Records["collection"]} collection @param {number} first */
export function showCollection(app, collection, first = 0) {
  const { entries } = collection;
  const title = collection.name || t("collection.unnamed");
  const items = entries.slice(first, first + PAGE).map((entry, index) => {
    const number = first + index + 1;
    const game = app.saves.read("game", entry.clues);
    return row(game ? thumbnailOf(game) : thumbnail(entry.clues, []), {
      label: entry.name ? `${number}. ${entry.name}` : t("collection.puzzle", { number }),
      detail: game ? progressOf(app, game) : undefined,
      run: () => openEntry(app, entry, `${title} · ${number}`),
    });
  });
  /** @param {string} label @param {number} to */
  const turn = (label, to) => ({
    label,
    disabled: to < 0 || to >= entries.length,
    run: () => showCollection(app, collection, to),
  });
  app.screen.dialog.open(
    title,
    h("p", { class: "soft" }, t("collection.count", { count: entries.length })),
    entries.length > PAGE &&
      actions([turn(t("back"), first - PAGE), turn(t("next"), first + PAGE)]),
    rows(items),
  );
}

/** @param {App} app */
export function showTimes(app) {
  const results = app.saves.list("result").map(([, result]) => result);
  const body = LEVELS.map((level) => {
    const { solved, best, average } = summary(results, level);
    const times = [best, average].map((time) => (time === null ? "–" : formatTime(time)));
    return [t(`level.${level}`), String(solved), ...times];
  });
  app.screen.dialog.open(
    t("times.title"),
    table([t("times.level"), t("times.solved"), t("times.best"), t("times.average")], body),
    h("p", { class: "soft" }, t("times.unaided")),
  );
}

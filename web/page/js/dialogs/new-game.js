import { chooseFile } from "../input/files.js";
import { LEVELS } from "../model/grid.js";
import { today } from "../model/results.js";
import { openInput, startDaily, startLevel } from "../opening.js";
import { Editor } from "../scenes/editor.js";
import { dateName, t } from "../text/index.js";
import { h } from "../views/dom.js";
import { actions, labelledRow, row, rows, select, soft } from "../views/widgets.js";
/** @import { App } from "../app.js" */
/** @import { Level } from "../model/grid.js" */

const CLUE_COUNTS = [30, 35, 40, 45, 50, 55, 60, 70];

/** @param {Level} level @param {() => void} start */
function levelCard(level, start) {
  const bars = LEVELS.map((_, rank) => h("i", { class: rank <= LEVELS.indexOf(level) && "on" }));
  return h(
    "button",
    { onclick: start },
    t(`level.${level}`),
    soft(t(`level.${level}-needs`)),
    h("span", { class: "bars" }, bars),
  );
}

/** @param {App} app */
export function showNewGame(app) {
  /** @type {[string, string][]} */
  const counts = CLUE_COUNTS.map((count) => [`${count}`, t("new.up-to", { count })]);
  const clues = select([["0", t("new.no-extra")], ...counts], "0");
  const cards = LEVELS.map((level) =>
    levelCard(level, () => startLevel(app, level, Number(clues.value))),
  );
  const type = () => {
    app.show(new Editor(app));
    app.update(() => app.cursor.select([0]));
  };
  app.screen.dialog.open(
    t("new.title"),
    h("div", { class: "cards" }, cards),
    rows([labelledRow(t("new.extra"), clues)]),
    rows([
      row("calendar", {
        label: t("new.daily"),
        detail: dateName(today()),
        run: () => startDaily(app),
      }),
      row("edit", { label: t("new.type"), run: type }),
      row("folder", { label: t("import.title"), run: () => showImport(app) }),
    ]),
  );
}

/** @param {App} app */
function showImport(app) {
  const text = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off" });
  app.screen.dialog.open(
    t("import.title"),
    h("label", { class: "field" }, t("import.field"), text),
    actions([
      { label: t("import.file"), run: () => chooseFile((file) => openInput(app, file)) },
      { label: t("import.open"), primary: true, run: () => openInput(app, text.value) },
    ]),
  );
}

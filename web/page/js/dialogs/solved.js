import { formatTime, summary } from "../model/results.js";
import { startLevel } from "../opening.js";
import { t } from "../text/index.js";
import { h } from "../views/dom.js";
import { actions, icon, soft } from "../views/widgets.js";
import { showNewGame } from "./new-game.js";
/** @import { App } from "../app.js" */
/** @import { Result } from "../model/results.js" */

/** @param {App} app @param {Result} result */
function remarkOn(app, { level, time, helped }) {
  const results = app.saves.list("result").map(([, result]) => result);
  const { best } = summary(results, level);
  if (helped || best === null) return t("solved.helped");
  return time <= best ? t("solved.record") : t("solved.best", { time: formatTime(best) });
}

/** @param {App} app @param {Result} result */
export function showSolved(app, result) {
  const { level, time } = result;
  app.screen.dialog.open(
    t("solved"),
    h(
      "div",
      { class: "finish" },
      icon("check"),
      h("p", { class: "time" }, formatTime(time)),
      h("p", {}, t(`level.${level}`)),
      soft(remarkOn(app, result)),
    ),
    actions([
      { label: t("solved.other"), run: () => showNewGame(app) },
      { label: t("solved.next"), primary: true, run: () => startLevel(app, level) },
    ]),
  );
}

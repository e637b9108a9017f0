// The line above the controls: menu, title, timer and the button for a new game.

import { formatTime } from "../model/results.js";
import { t } from "../text/index.js";
import { changeDetector, fill, h, set, setText } from "./dom.js";
import { icon, iconButton } from "./widgets.js";
/** @import { Command } from "../input/intents.js" */

/**
 * @typedef {object} Heading
 * @property {string} title
 * @property {string} [subtitle]
 * @property {{ time: number | null, paused: boolean }} [timer] the time is null when hidden
 */

/** @param {(command: Command) => void} run */
export function headerView(run) {
  const menu = iconButton("menu", "", () => run("menu"));
  const [title, subtitle] = [h("h1"), h("p", { class: "soft" })];
  const [time, symbol] = [h("span"), h("span", { class: "symbol" })];
  const timer = h("button", { class: "timer", onclick: () => run("pause") }, time, symbol);
  const fresh = h("button", { class: "button", onclick: () => run("new") });
  const element = h(
    "header",
    {},
    menu,
    h("div", { class: "title" }, title, subtitle),
    timer,
    fresh,
  );
  const symbolChanged = changeDetector();

  /** @param {Heading} heading */
  function show(heading) {
    set(menu, { "aria-label": t("menu"), title: t("menu") });
    setText(title, heading.title);
    setText(subtitle, heading.subtitle ?? "");
    setText(fresh, t("new.title"));
    timer.hidden = !heading.timer;
    if (!heading.timer) return;
    const { paused, time: played } = heading.timer;
    setText(time, played === null ? "" : formatTime(played));
    set(timer, { "aria-label": `${t(paused ? "resume" : "pause")} ${time.textContent}`.trim() });
    if (symbolChanged(paused)) fill(symbol, icon(paused ? "play" : "pause"));
  }
  return { element, show };
}

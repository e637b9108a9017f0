// Short messages. One stays until it is dismissed or its cause has gone.

import { t } from "../text/index.js";
import { h } from "./dom.js";
import { button, iconButton } from "./widgets.js";
/** @import { Action } from "./widgets.js" */

/** `passing` is whatever answers the player's last action, and goes at the next one.
 * @typedef {"passing" | "waiting" | "unsaved" | "damaged" | "fragile"} Topic */

export function noticesView() {
  const element = h("div", { class: "notices", role: "alert" });
  /** @type {Map<Topic, HTMLElement>} */
  const shown = new Map();

  /** @param {Topic} topic */
  function dismiss(topic) {
    shown.get(topic)?.remove();
    shown.delete(topic);
  }

  /** @param {Topic} topic @param {string} text @param {Action} [action] */
  function tell(topic, text, action) {
    dismiss(topic);
    const close = iconButton("close", t("dismiss"), () => dismiss(topic));
    const notice = h(
      "div",
      { class: `notice ${topic}` },
      h("p", {}, text),
      action && button(action),
      close,
    );
    shown.set(topic, notice);
    element.prepend(notice);
    element.scrollTop = 0;
  }
  return { element, tell, dismiss };
}

// The card beside the board in which the coach, the editor and the lessons speak.

import { t } from "../text/index.js";
import { changeDetector, fill, h, set, setText } from "./dom.js";
import { button, iconButton, soft } from "./widgets.js";
/** @import { Action } from "./widgets.js" */

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {string[]} text paragraphs
 * @property {string} [legend] in small print, after them
 * @property {Action[]} actions
 * @property {() => unknown} [close]
 * @property {string} [aside] a few words beside the title
 * @property {"good" | "bad"} [tone]
 * @property {boolean} [busy] whether the engine is about to change it
 * @property {{ value: number, last: number, go: (value: number) => void }} [slider]
 */

/** @param {() => void} focusBoard where the focus goes when the panel closes under it */
export function panelView(focusBoard) {
  /** @type {Panel | undefined} */
  let shown;
  const [title, aside] = [h("h2", { id: "panel-title" }), soft("")];
  const close = iconButton("close", "", () => shown?.close?.());
  const text = h("div", { class: "panel-text", tabindex: 0 });
  const slider = h("input", {
    type: "range",
    oninput: () => shown?.slider?.go(Number(slider.value)),
  });
  const buttons = h("div", { class: "actions" });
  const element = h(
    "section",
    { "aria-labelledby": "panel-title", hidden: true },
    h("div", { class: "panel-head" }, title, aside, close),
    text,
    slider,
    buttons,
  );
  const [textChanged, actionsChanged] = [changeDetector(), changeDetector()];

  /** The focus stays on the same button, or else goes to the main one. @param {Action[]} actions */
  function showActions(actions) {
    const focused = buttons.contains(document.activeElement) && document.activeElement?.textContent;
    const made = actions.map((action, index) =>
      button({ ...action, run: () => shown?.actions[index].run() }),
    );
    fill(buttons, made);
    if (!focused) return;
    const same = made.find((other) => other.textContent === focused && !other.disabled);
    (same ?? made.findLast((other) => !other.disabled) ?? close).focus();
  }

  /** @param {Panel | undefined} panel */
  function show(panel) {
    shown = panel;
    if (!panel && element.contains(document.activeElement)) focusBoard();
    set(element, { hidden: !panel, class: `panel ${panel?.tone ?? ""}`, "aria-busy": panel?.busy });
    if (!panel) return;
    setText(title, panel.title);
    setText(aside, panel.aside ?? "");
    set(close, { hidden: !panel.close, "aria-label": t("close"), title: t("close") });
    set(slider, { hidden: !panel.slider, max: panel.slider?.last, "aria-label": t("walk.slider") });
    slider.value = String(panel.slider?.value ?? 0);
    if (textChanged([panel.text, panel.legend])) {
      const paragraphs = panel.text.map((paragraph) => h("p", {}, paragraph));
      fill(text, paragraphs, panel.legend && soft(panel.legend)).scrollTop = 0;
    }
    if (actionsChanged(panel.actions)) showActions(panel.actions);
  }
  return { element, show };
}

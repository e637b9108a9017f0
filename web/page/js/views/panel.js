// The card beside the board in which the coach, the editor and the lessons speak.

import { t } from "../text/index.js";
import { changeDetector, fill, h, set, setText } from "./dom.js";
import { keyView } from "./drawing.js";
import { button, icon, iconButton, soft } from "./widgets.js";
/** @import { Drawing } from "../engine/messages.js" */
/** @import { Action } from "./widgets.js" */

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {string[]} text paragraphs
 * @property {string} [legend] in small print, after them
 * @property {Drawing["legend"]} [keys] which shape stands for each letter of the text
 * @property {Action[]} actions
 * @property {() => unknown} [close]
 * @property {string} [aside] a few words beside the title
 * @property {"good" | "bad"} [tone]
 * @property {boolean} [busy] whether the engine is about to change it
 * @property {{ value: number, last: number, go: (value: number) => void, label?: string }} [slider]
 * @property {(Action & { detail: string })[]} [tabs] a choice of what the panel is about
 */

/** A sign that the text goes on below, which scrolls it. Phones show no scroll bar at rest.
 * @param {HTMLElement} text */
function moreView(text) {
  const label = h("span");
  const onclick = () => text.scrollBy(0, 0.8 * text.clientHeight);
  const element = h("button", { class: "more", hidden: true, onclick }, label, icon("down"));
  function show() {
    setText(label, t("more"));
    element.hidden = text.scrollHeight - text.scrollTop - text.clientHeight < 3;
    text.classList.toggle("cut", !element.hidden);
  }
  text.addEventListener("scroll", show);
  new ResizeObserver(show).observe(text);
  return { element, show };
}

/** @param {() => void} focusBoard where the focus goes when the panel closes under it */
export function panelView(focusBoard) {
  /** @type {Panel | undefined} */
  let shown;
  const [title, aside] = [h("h2", { id: "panel-title" }), soft("")];
  const close = iconButton("close", "", () => shown?.close?.());
  const text = h("div", { class: "panel-text", tabindex: 0 });
  const more = moreView(text);
  const slider = h("input", {
    type: "range",
    oninput: () => shown?.slider?.go(Number(slider.value)),
  });
  const [buttons, tabs] = [h("div", { class: "actions" }), h("div", { class: "tabs" })];
  const caption = soft("");
  const element = h(
    "section",
    { "aria-labelledby": "panel-title", hidden: true },
    h("div", { class: "panel-head" }, title, aside, close),
    tabs,
    h("div", { class: "panel-body" }, text, more.element),
    h("div", { class: "panel-foot" }, h("div", { class: "slider" }, caption, slider), buttons),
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

  /** The buttons are kept, and so is the focus. @param {NonNullable<Panel["tabs"]>} wanted */
  function showTabs(wanted) {
    /** @param {unknown} _ @param {number} index */
    const made = (_, index) =>
      h("button", { onclick: () => shown?.tabs?.[index].run() }, h("span"), soft(""));
    if (tabs.children.length !== wanted.length) fill(tabs, wanted.map(made));
    wanted.forEach(({ label, detail, pressed }, index) => {
      const [name, small] = set(tabs.children[index], { "aria-pressed": pressed }).children;
      setText(name, label);
      setText(small, detail);
    });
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
    set(slider, {
      hidden: !panel.slider,
      max: panel.slider?.last,
      "aria-label": panel.slider?.label ?? t("walk.slider"),
    });
    setText(caption, panel.slider?.label ?? "");
    showTabs(panel.tabs ?? []);
    slider.value = String(panel.slider?.value ?? 0);
    if (textChanged([panel.text, panel.legend, panel.keys])) {
      const paragraphs = panel.text.map((paragraph) => h("p", {}, paragraph));
      const keys = panel.keys?.length ? h("p", { class: "keys" }, panel.keys.map(keyView)) : null;
      fill(text, keys, paragraphs, panel.legend && soft(panel.legend)).scrollTop = 0;
    }
    if (actionsChanged(panel.actions)) showActions(panel.actions);
    more.show();
  }
  return { element, show };
}

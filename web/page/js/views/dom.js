// Elements are built here and nowhere from markup, so any text is safe to show.

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * Sets attributes. A function is a listener (`onclick`); null, undefined and false remove one,
 * except that ARIA spells out "false".
 * @template {Element} E @param {E} element @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const absent = (value ?? null) === null || (value === false && !name.startsWith("aria-"));
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (absent) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
  return element;
}

/** @template {Element} E @param {E} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), ...children);

/** @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The names whose values are true. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/**
 * Gives a function that says whether its value differs from the last call's, so that a view can
 * skip what has not changed.
 */
export function changeDetector() {
  let last = "";
  return (/** @type {unknown} */ value) => last !== (last = JSON.stringify(value));
}

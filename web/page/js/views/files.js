// The browser's own dialogs for files. Safari ignores a click on an element outside the document.

import { h } from "./dom.js";

/** It stays in the document, or iOS may discard it while its dialog is open.
 * @type {HTMLInputElement | undefined} */
let chooser;

/** @param {(file: File) => void} open @param {string} [accept] the kinds of file to offer */
export function chooseFile(open, accept) {
  chooser?.remove();
  const input = (chooser = h("input", { type: "file", accept, hidden: true }));
  input.addEventListener("change", () => input.files?.[0] && open(input.files[0]));
  document.body.append(input);
  input.click();
}

/** @param {string} name @param {string} json */
export function download(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  const link = h("a", { href, download: name, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Files and pasted text on their way in.

import { isElsewhere } from "./keyboard.js";

/** Text pasted and files dropped anywhere on the page. @param {(input: string | File) => void} open */
export function listenToImports(open) {
  addEventListener("paste", (event) => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text")];
    // A spreadsheet copies its cells both as text and as a picture.
    if (text && !isElsewhere(event)) open(text);
    else if (file && !text) open(file);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

/** @param {Blob} file */
export async function isGzip(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

/** @param {string} base64 */
export const fromBase64 = (base64) =>
  new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);

/** @param {Blob} file @returns {Promise<string>} */
export const toBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

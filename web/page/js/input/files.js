// Files and pasted text on their way in, and files on their way out.

import { h } from "../views/dom.js";
import { isElsewhere } from "./keyboard.js";

/** Text pasted and files dropped anywhere on the page. @param {(input: string | File) => void} open */
export function listenToImports(open) {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isElsewhere(event)) open(text);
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

/** @param {(file: File) => void} open */
export function chooseFile(open) {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && open(input.files[0]));
  input.click();
}

/** @param {string} name @param {string} json */
export function download(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  h("a", { href, download: name }).click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file without its gzip, if any, cut short once it passes `limit` bytes.
 * @param {Blob} file @param {number} limit */
export async function unpacked(file, limit) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return new Blob(chunks);
}

/** @param {Blob} file @returns {Promise<string>} */
export const toBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

// From a file to the grids in it. The browser decodes, and src/photo/page.rs does the rest.

import { EngineError } from "../engine/client.js";
import { h } from "../views/dom.js";
import { carry } from "./carrier.js";

/**
 * @typedef {object} Grid
 * @property {string} clues
 * @property {string} digits the clues and the entries
 * @property {number[]} unsure
 * @property {boolean} trusted false if any cell may be wrong
 * @property {[number, number][]} corners of the cells, ten to a row, as shares of the picture
 */
/** @typedef {"damaged" | "too-large" | "no-grid" | "cut-off" | "other-size" | "cages"} Problem */

/** The same limit as the command's. */
export const MOST_MEGAPIXELS = 70;
/** A picture of this size still fits in a request to the local server. */
const LONGEST_SIDE = 2000;

/** An image element honours EXIF, and knows its size before it decodes anything.
 * @param {Blob} file @returns {Promise<HTMLCanvasElement | Problem>} */
async function decode(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  await new Promise((settle) => (image.onload = image.onerror = settle));
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height === 0) return "damaged";
  if (width * height > MOST_MEGAPIXELS * 1e6) return "too-large";
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = h("canvas", {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return "too-large";
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * @param {Blob} file @param {AbortSignal} signal
 * @returns {Promise<{ problem: Problem } | { picture: HTMLCanvasElement, grids: Grid[] }>}
 */
export async function readPhoto(file, signal) {
  const picture = await decode(file);
  signal.throwIfAborted();
  if (typeof picture === "string") return { problem: picture };
  const { width, height } = picture;
  const pixels = picture.getContext("2d")?.getImageData(0, 0, width, height).data ?? "";
  const request = new Blob([Uint32Array.of(width), pixels]);
  try {
    return { picture, ...JSON.parse(await carry(request, signal)) };
  } catch (error) {
    signal.throwIfAborted();
    throw new EngineError("unreachable", String(error));
  }
}

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SHUDU } from "./hosts.js";

/** Needs pairs and nothing harder. Its first blanks are cells 1 to 4, which take 8, 2, 6 and 7. */
export const PUZZLE =
  "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8";
export const SOLUTION =
  "382675149459812673176439582521368497847591326693724851734986215918253764265147938";
export const BLANKS = [...PUZZLE].flatMap((clue, cell) => (clue === "." ? [cell] : []));

/** The puzzles of one of the bank's files that have a label: a level or a technique. */
export const banked = (file, label) =>
  readFileSync(join(ROOT, "src/game/puzzles", `${file}.txt`), "utf8")
    .split("\n")
    .filter((line) => line.endsWith(` ${label}`))
    .map((line) => line.slice(0, 81));

export const fixture = (name) => join(import.meta.dirname, "../fixtures", name);

export const shudu = (args, input) => execFileSync(SHUDU, args, { input, encoding: "utf8" }).trim();
export const solve = (puzzle) => shudu(["solve"], puzzle);

/** The solution with these cells blank: a puzzle that is soon solved. */
export const nearly = (...cells) =>
  [...SOLUTION].map((digit, cell) => (cells.includes(cell) ? "." : digit)).join("");

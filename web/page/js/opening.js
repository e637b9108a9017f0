// The ways to come by a puzzle: the bank, the date, a link, a file or pasted text.

import { showCollection } from "./dialogs/games.js";
import { fetchCollection } from "./engine/carrier.js";
import { ask, randomSeed } from "./engine/client.js";
import { toBase64, unpacked } from "./input/files.js";
import { boardOf, edit } from "./model/board.js";
import { helped, isUntouched } from "./model/game.js";
import { CELLS } from "./model/grid.js";
import { push } from "./model/history.js";
import { readLink } from "./model/link.js";
import { today } from "./model/results.js";
import { Editor } from "./scenes/editor.js";
import { fingerprint, isBackup } from "./storage/saves.js";
import { forget, gamesInProgress } from "./storage/session.js";
import { t } from "./text/index.js";
/** @import { App } from "./app.js" */
/** @import { Contents, Entry } from "./engine/messages.js" */
/** @import { Board } from "./model/board.js" */
/** @import { Level } from "./model/grid.js" */

/** The engine takes requests of 16 MiB, and base 64 adds a third. */
const LARGEST_FILE_MB = 12;

/** @param {App} app @param {Level} level @param {number} clues reveal clues up to this many */
export const startLevel = (app, level, clues = 0) =>
  app.attempt(async () => {
    const puzzle = await ask("new", { level, clues, seed: randomSeed() }, app.opening.start());
    const passedOver = gamesInProgress(app.saves).filter(
      (game) => game.source === "bank" && isUntouched(game),
    );
    app.play({ ...puzzle, source: "bank", name: "" });
    for (const game of passedOver) forget(app.saves, game.clues);
  });

/** @param {App} app */
export const startDaily = (app, date = today()) =>
  app.attempt(async () => {
    const puzzle = await ask("daily", { date }, app.opening.start());
    app.play({ ...puzzle, source: "daily", name: date });
  });

/**
 * Plays a puzzle if it has one solution, and otherwise shows in the editor what is wrong.
 * @param {App} app @param {string} clues @param {string} name
 * @param {Board | null} board a position to move to. Undo returns to the player's own.
 */
async function openPuzzle(app, clues, name, board) {
  const saved = app.saves.read("game", clues);
  const verdict = saved ?? (await ask("examine", { clues }, app.opening.start()));
  if (!("solution" in verdict)) return app.show(new Editor(app, clues, name, verdict));
  const play = app.play(saved ?? { ...verdict, source: "own", name });
  if (board) play.move((game) => helped(push(game, board)));
}

/** @param {App} app @param {Entry} entry @param {string} [fallbackName] */
export function openEntry(app, { clues, name, digits, notes }, fallbackName = "") {
  const begun = (digits || notes) && !app.saves.read("game", clues);
  const board = edit(boardOf(digits ?? clues), CELLS, (_, cell) => ({
    centre: notes?.[cell] ?? 0,
  }));
  return app.attempt(() => openPuzzle(app, clues, name ?? fallbackName, begun ? board : null));
}

/** @param {App} app @param {Contents} contents @param {string} fileName */
async function openContents(app, { title, entries, unreadable, problem, truncated }, fileName) {
  if (entries.length === 0) return app.tell([t("import.nothing"), problem].join(" ").trim());
  const warnings = [
    unreadable > 0 && `${t("import.unreadable", { count: unreadable })} ${problem}`,
    truncated && t("import.truncated", { count: entries.length }),
  ];
  const collection = { name: title ?? fileName, entries };
  if (entries.length === 1) await openEntry(app, entries[0], collection.name);
  else {
    const id = fingerprint(JSON.stringify(collection));
    if (!app.saves.write("collection", id, collection)) {
      app.saves.remove("collection", id);
      warnings.push(t("import.no-room"));
    }
    showCollection(app, collection);
  }
  if (warnings.some(Boolean)) app.tell(warnings.filter(Boolean).join(" "));
}

/** Opens pasted text or a file: a link, a puzzle, a collection or a backup.
 * @param {App} app @param {string | File} input */
export const openInput = (app, input) =>
  app.attempt(async () => {
    const given = input instanceof File ? input : new File([input], "");
    const file = await unpacked(given, LARGEST_FILE_MB * 1e6).catch(() => null);
    if (file && file.size > LARGEST_FILE_MB * 1e6)
      return app.tell(t("import.large", { size: LARGEST_FILE_MB }));
    const text = await file?.text().catch(() => undefined);
    if (!file || text === undefined) return app.tell(t("import.cannot-open"));
    if (isBackup(text)) {
      const count = app.saves.restore(text);
      return app.tell(count === null ? t("import.bad-backup") : t("import.restored", { count }));
    }
    const position = /^\s*\S*(#p=\S{81}&s=\S*)\s*$/.exec(text.length < 4000 ? text : "");
    if (position) return openLink(app, position[1]);
    const contents = await ask("read", { base64: await toBase64(file) }, app.opening.start());
    await openContents(app, contents, given.name);
  });

/** Opens what an address names, or else the game last played.
 * @param {App} app @param {string} hash */
export async function openLink(app, hash) {
  const link = readLink(hash);
  const contents = link.kind === "collection" ? await fetchCollection(link.id) : null;
  if (link.kind === "puzzle") {
    await app.attempt(() => openPuzzle(app, link.clues, "", link.board));
    if (link.positionLost) app.tell(t("link.position-lost"));
    return;
  }
  if (!contents || contents.entries.length !== 1) await app.resume();
  if (contents) await openContents(app, contents, "");
  else if (link.kind !== "none") app.tell(t(`link.${link.kind}`));
}

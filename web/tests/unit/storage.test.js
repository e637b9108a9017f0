import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lineOf } from "../../page/js/model/board.js";
import { current, undo } from "../../page/js/model/history.js";
import { linkTo, readLink } from "../../page/js/model/link.js";
import { decode, encode } from "../../page/js/storage/records.js";
import { Saves } from "../../page/js/storage/saves.js";
import { Session } from "../../page/js/storage/session.js";
import { fresh, randomGame, write } from "../support/games.js";
import { BLANKS, PUZZLE, SOLUTION, fixture } from "../support/puzzles.js";

/** A browser's storage, which refuses the keys that `isFull` names. */
class Area extends Map {
  isFull = () => false;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  key = (index) => [...this.keys()][index];
  get length() {
    return this.size;
  }
  setItem(key, text) {
    if (this.isFull(key)) throw new Error("full");
    this.set(key, text);
  }
}

const KEY = `shudu/game/${PUZZLE}`;
const tab = (area) => new Saves(area, new Area());
const NOTED = { digit: 0, corner: 2, centre: 10, colour: 3, ruledOut: 64 };

test("any game comes back from storage, and any position from a link", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const game = randomGame(seed);
    assert.deepEqual(decode("game", encode("game", game)), game);
    assert.deepEqual(
      readLink(linkTo(PUZZLE, current(game))).board ?? game.boards[0],
      current(game),
    );
  }
});

test("the backup of version 1 is read, and written the same", () => {
  const [saves, file] = [tab(new Area()), readFileSync(fixture("backup-1.json"), "utf8")];
  assert.equal(saves.restore(file), 5);
  const game = saves.read("game", PUZZLE);
  assert.deepEqual([game.at, game.boards.length, game.bookmark[1].digit], [2, 4, 8]);
  assert.deepEqual(current(game)[2], NOTED);
  assert.equal(saves.read("clock", PUZZLE).time, 83_000);
  assert.equal(saves.settings.checking, "solution");
  assert.equal(saves.list("result")[0][1].time, 412_000);
  assert.equal(saves.list("collection")[0][1].entries[0].name, "Monday");
  assert.deepEqual(JSON.parse(saves.backup()), JSON.parse(file));
});

test("the link of version 1 is read, and a damaged one gives just its puzzle", () => {
  const link = readFileSync(fixture("link-1.txt"), "utf8").trim();
  assert.deepEqual(readLink(link).board[2], NOTED);
  for (const state of ["2-1-8", "1-1", "1-0-5", "1-2a-1", "1-1-8!", ""]) {
    const damaged = readLink(link.replace(/s=.*/, `s=${state}`));
    assert.deepEqual(damaged, { kind: "puzzle", clues: PUZZLE, board: null, positionLost: true });
  }
});

test("a record with any field missing or spoilt is unreadable", () => {
  const record = JSON.parse(encode("game", write(fresh(), 1, 8)));
  const spoilt = [{ version: 2 }, { at: 2 }, { moves: [[0, 5]] }, { solution: PUZZLE }];
  for (const change of [
    ...spoilt,
    ...Object.keys(record).map((field) => ({ [field]: undefined })),
  ]) {
    assert.equal(
      decode("game", JSON.stringify({ ...record, ...change })),
      null,
      Object.keys(change)[0],
    );
  }
});

test("an unreadable record is reported once, and not overwritten until it has been copied", () => {
  const area = new Area([[KEY, "{broken"]]);
  area.isFull = (key) => key.includes("damaged");
  const saves = tab(area);
  let reports = 0;
  saves.onDamage = () => reports++;
  saves.open(null);
  saves.write("game", PUZZLE, fresh());
  assert.deepEqual([area.get(KEY), reports, saves.unsaved], ["{broken", 1, true]);
  area.isFull = () => false;
  saves.write("game", PUZZLE, fresh());
  assert.ok(decode("game", area.get(KEY)) && [...area.values()].includes("{broken"));
});

test("moves that waited for room are joined with those of another tab", () => {
  const area = new Area();
  const [first, second] = [tab(area), tab(area)].map((saves) => new Session(saves, fresh()));
  area.isFull = () => true;
  first.play((game) => write(game, 1, 8));
  area.isFull = () => false;
  second.play((game) => write(game, 2, 2));
  first.play((game) => write(game, 3, 6));
  const starts = second.game.boards.map((board) => lineOf(board).slice(0, 4));
  assert.ok(starts.includes("38.6") && starts.includes("3.2."), `${starts}`);
});

test("an old backup does not undo newer play, and a later release's is refused whole", () => {
  const saves = tab(new Area());
  const session = new Session(saves, write(fresh(), 1, 8));
  const backup = saves.backup();
  session.play((game) => write(game, 2, 2));
  saves.write("game", PUZZLE, { ...session.game, changed: session.game.changed + 1 });
  saves.restore(backup);
  assert.equal(current(session.game)[2].digit, 2);
  assert.equal(saves.restore(backup.replace('"version": 1', '"version": 2')), null);
});

test("two windows on one game count its time once, and a sleep hardly at all", () => {
  const area = new Area();
  const sessions = [tab(area), tab(area)].map((saves) => new Session(saves, fresh()));
  for (const now of [0, 1000, 2000])
    sessions.forEach((session, lag) => session.tick(true, now + lag));
  assert.equal(sessions[0].time, 2001);
  sessions[0].tick(true, 8 * 3600_000);
  assert.equal(sessions[1].time, 12_001);
});

test("solving records one result and ends the game", () => {
  const saves = tab(new Area());
  const session = new Session(saves, fresh());
  const results = BLANKS.map((cell) => session.play((game) => write(game, cell, +SOLUTION[cell])));
  assert.equal(results.findIndex(Boolean), BLANKS.length - 1);
  assert.equal(session.play(undo), null);
  assert.deepEqual([lineOf(current(session.game)), saves.list("result").length], [SOLUTION, 1]);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lineOf } from "../../page/js/model/board.js";
import { current, undo } from "../../page/js/model/history.js";
import { linkTo, positionLinksIn, readLink } from "../../page/js/model/link.js";
import { decode, encode } from "../../page/js/storage/records.js";
import { Session, forget } from "../../page/js/storage/session.js";
import { Area, tab } from "../support/area.js";
import { fresh, randomGame, write } from "../support/games.js";
import { BLANKS, PUZZLE, SOLUTION, fixture } from "../support/puzzles.js";

const KEY = `shudu/game/${PUZZLE}`;
const NOTED = { digit: 0, corner: 2, centre: 10, colour: 3, ruledOut: 64, struck: 0 };

test("any game comes back from storage, and any position from a link", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const game = randomGame(seed);
    assert.deepEqual(decode("game", encode("game", game)), game);
    assert.deepEqual(
      readLink(linkTo(PUZZLE, current(game))).position?.board ?? game.boards[0],
      current(game),
    );
  }
});

test("the backup of version 1 is read whole", () => {
  const [saves, file] = [tab(new Area()), readFileSync(fixture("backup-1.json"), "utf8")];
  assert.equal(saves.restore(file), 5);
  const game = saves.read("game", PUZZLE);
  assert.deepEqual([game.at, game.boards.length, game.bookmarks[0][1].digit], [2, 4, 8]);
  assert.deepEqual(current(game)[2], NOTED);
  assert.equal(saves.read("clock", PUZZLE).time, 83_000);
  assert.equal(saves.settings.checking, "solution");
  assert.equal(saves.list("result")[0][1].time, 412_000);
  assert.equal(saves.list("collection")[0][1].entries[0].name, "Monday");
  const [written, given] = [saves.backup(), file].map((text) => JSON.parse(text).records);
  assert.deepEqual(decode("game", written[`game/${PUZZLE}`]), game);
  assert.deepEqual({ ...written, [`game/${PUZZLE}`]: "" }, { ...given, [`game/${PUZZLE}`]: "" });
});

test("the backup with a game of version 2 is read, and written the same", () => {
  const [saves, file] = [tab(), readFileSync(fixture("backup-2.json"), "utf8")];
  assert.equal(saves.restore(file), 4);
  const game = saves.read("game", PUZZLE);
  assert.deepEqual([game.bookmarks.length, game.replay, current(game)[3].struck], [2, true, 2]);
  assert.equal(saves.list("draft")[0][1].lines.length, 2);
  assert.deepEqual(JSON.parse(saves.backup()), JSON.parse(file));
});

test("the link of version 2 is read among words, and not if it is cut anywhere", () => {
  const link = readFileSync(fixture("link-2.txt"), "utf8").trim();
  for (const text of [link, `Look (https://a.example/${link}). Then?`, `看${link}，如何`]) {
    const { links } = positionLinksIn(text);
    assert.deepEqual(readLink(links[0]).position.board[2], NOTED);
  }
  assert.deepEqual(readLink(`${link}).`).position.board[2], NOTED);
  for (let end = link.indexOf("&s") + 2; end < link.length; end++) {
    const { position, positionLost } = readLink(link.slice(0, end));
    assert.deepEqual([position, positionLost], [null, true], link.slice(0, end));
  }
});

test("a puzzle that was solved, or begun and deleted, is a replay", () => {
  const solve = (session) =>
    BLANKS.map((cell) => session.play((game) => write(game, cell, +SOLUTION[cell]))).at(-1);
  const [saves, other] = [tab(), tab()];
  const session = new Session(saves, fresh());
  assert.equal(solve(session).replay, false);
  session.reopen();
  assert.equal(solve(session).replay, true);
  forget(other, new Session(other, write(fresh(), 1, 7)).game);
  assert.equal(solve(new Session(other, fresh())).replay, true);
});

test("the link of version 1 is read, and a damaged one gives just its puzzle", () => {
  const link = readFileSync(fixture("link-1.txt"), "utf8").trim();
  assert.deepEqual(readLink(link).position.board[2], NOTED);
  for (const state of ["2-1-8", "1-1", "1-0-5", "1-2a-1", "1-1!8", "3-1-8", ""]) {
    const damaged = readLink(link.replace(/s=.*/, `s=${state}`));
    assert.deepEqual(damaged, {
      kind: "puzzle",
      clues: PUZZLE,
      position: null,
      positionLost: true,
    });
  }
});

test("a record with any field missing or spoilt is unreadable", () => {
  const record = JSON.parse(encode("game", write(fresh(), 1, 8)));
  const spoilt = [{ version: 3 }, { at: 2 }, { moves: [[0, 5]] }, { solution: PUZZLE }];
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

import assert from "node:assert/strict";
import { test } from "node:test";
import * as boards from "../../page/js/model/board.js";
import { Cursor } from "../../page/js/model/cursor.js";
import { judge, toggleMark } from "../../page/js/model/exercise.js";
import * as games from "../../page/js/model/game.js";
import { ALL_DIGITS, CELLS, PEERS, bit, digitsIn, toLine } from "../../page/js/model/grid.js";
import { canRedo, current, push, redo, undo } from "../../page/js/model/history.js";
import { formatTime, summary } from "../../page/js/model/results.js";
import { PUZZLE, SOLUTION } from "../support/puzzles.js";
import { fresh, randomGame, write } from "../support/games.js";

test("each cell has 20 peers, and seeing is mutual", () => {
  for (const cell of CELLS) {
    assert.equal(PEERS[cell].length, 20);
    assert.ok(PEERS[cell].every((peer) => PEERS[peer].includes(cell)));
  }
});

test("right rows and columns do not excuse wrong boxes", () => {
  const latin = toLine(CELLS.map((cell) => ((cell + Math.floor(cell / 9)) % 9) + 1));
  assert.equal(boards.isSolved(boards.boardOf(latin)), false);
  assert.equal(boards.isSolved(boards.boardOf(SOLUTION)), true);
});

test("a note on several cells is added unless all have it", () => {
  const noted = (game) => [1, 2].map((cell) => digitsIn(current(game)[cell].centre));
  const once = games.enter(write(fresh(), 1, 4, "centre"), [0, 1, 2], 4, "centre", true);
  assert.deepEqual(noted(once), [[4], [4]]);
  assert.deepEqual(noted(games.enter(once, [0, 1, 2], 4, "centre", true)), [[], []]);
});

test("a digit for cells that see each other is a note, and for others a digit", () => {
  assert.equal(current(games.enter(fresh(), [1, 2], 4, "digit", true))[1].corner, bit(4));
  assert.equal(current(games.enter(fresh(), [1, 12], 8, "digit", true))[12].digit, 8);
});

test("a digit leaves its peers' notes only if they are to be tidied", () => {
  const noted = write(write(fresh(), 2, 8, "corner"), 30, 8, "corner");
  const corners = (tidy) =>
    [2, 30].map((cell) => current(games.enter(noted, [1], 8, "digit", tidy))[cell].corner);
  assert.deepEqual(corners(true), [0, bit(8)]);
  assert.deepEqual(corners(false), [bit(8), bit(8)]);
});

test("a move that changes nothing keeps the way forward", () => {
  const undone = undo(write(fresh(), 1, 8));
  assert.equal(write(undone, 0, 5), undone);
  assert.equal(canRedo(write(undone, 2, 2)), false);
});

test("any game undoes to its clues and redoes to its end, and no move changes a clue", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const end = randomGame(seed);
    let game = end;
    for (; game.at > 0; game = undo(game)) {
      assert.ok(
        CELLS.every((cell) => PUZZLE[cell] === "." || current(game)[cell].digit === +PUZZLE[cell]),
      );
    }
    assert.deepEqual(current(game), boards.boardOf(PUZZLE));
    while (game.at < end.at) game = redo(game);
    assert.deepEqual(game, end);
  }
});

test("going back passes over a mistake that was mended", () => {
  const mended = write(write(write(fresh(), 1, 7), 1, 8), 2, 2);
  const astray = write(write(mended, 3, 9), 4, 7);
  assert.equal(current(games.beforeFirstMistake(astray)), current(mended));
  assert.equal(games.beforeFirstMistake(mended), mended);
});

test("merging shows the later game, and undo reaches the earlier", () => {
  const earlier = { ...write(fresh(), 1, 8), changed: 1 };
  const later = { ...write(fresh(), 2, 2), changed: 2 };
  const merged = games.merge(later, earlier);
  assert.equal(current(merged), current(later));
  assert.equal(current(undo(merged)), current(earlier));
  assert.equal(games.merge(earlier, { ...fresh(), changed: 3 }), earlier);
  const continued = { ...write(earlier, 2, 2), changed: 2 };
  assert.equal(games.merge(earlier, continued), continued);
});

test("the engine is told of centre notes and applied hints, but corner notes limit nothing", () => {
  let game = write(
    write(write(write(fresh(), 1, 8, "centre"), 2, 4, "corner"), 3, 2, "corner"),
    3,
    2,
    "corner",
  );
  const step = { placements: [], eliminations: [{ cell: 4, digit: 2 }] };
  game = push(game, boards.conclude(current(game), step, true));
  const { notes, erased } = games.positionOf(game);
  assert.deepEqual(notes.slice(1, 5), [bit(8), ALL_DIGITS, ALL_DIGITS, ALL_DIGITS - bit(2)]);
  assert.deepEqual(erased.slice(1, 5), [0, 0, bit(2), 0]);
  assert.equal(boards.fillNotes(current(game))[4].centre & bit(2), 0);
});

test("the cursor wraps at the edges, and a right-click's note mode ends when it moves", () => {
  const cursor = new Cursor();
  cursor.selectForNotes(8);
  assert.equal(cursor.mode, "centre");
  cursor.move(-1, 1, false);
  assert.deepEqual([cursor.cells, cursor.mode], [[72], "digit"]);
  cursor.move(0, 1, true);
  assert.deepEqual(cursor.cells, [72, 73]);
});

test("an exercise tells right, partly right, unrelated and wrong apart", () => {
  const removing = (...marks) => ({
    placements: [],
    eliminations: marks.map(([cell, digit]) => ({ cell, digit })),
  });
  const steps = [removing([1, 7], [2, 7]), removing([3, 2])];
  const verdict = (...marks) => Object.values(judge(removing(...marks), steps, SOLUTION));
  assert.deepEqual(verdict([3, 2]), ["right", 1]);
  assert.deepEqual(verdict([1, 7]), ["partly", 0]);
  assert.deepEqual(verdict([3, 2], [4, 2]), ["unrelated", 1]);
  assert.deepEqual(verdict([3, 2], [1, 8]), ["wrong", 1]);
  assert.deepEqual(toggleMark(steps[1], "eliminations", { cell: 3, digit: 2 }), removing());
});

test("best times leave out games with help", () => {
  const results = [
    [60, false],
    [10, true],
    [100, false],
  ].map(([time, helped]) => ({ level: "easy", time, helped }));
  assert.deepEqual(summary(results, "easy"), { solved: 3, best: 60, average: 80 });
  assert.deepEqual(summary(results, "hard"), { solved: 0, best: null, average: null });
  assert.deepEqual([7_900, 3_847_000].map(formatTime), ["0:07", "1:04:07"]);
});

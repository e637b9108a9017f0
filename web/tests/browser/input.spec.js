import { centreOf } from "../support/finger.js";
import { BLANKS, PUZZLE, SOLUTION, solve } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";

const SELECTED = '[aria-selected="true"]';

test("a whole game by mouse alone @main", async ({ player, page }) => {
  await player.open(null);
  const before = await player.line();
  await player.choose("New game", /^Beginner/);
  await expect(player.title).toHaveText("Beginner");
  const puzzle = await player.line();
  expect(puzzle).not.toBe(before);
  const solution = solve(puzzle);
  const cells = await player.centres(player.cells);
  const digits = await player.centres(
    page.getByRole("group", { name: "Digits" }).getByRole("button"),
  );
  for (const [cell, clue] of [...puzzle].entries()) {
    if (clue !== ".") continue;
    await page.mouse.click(...cells[cell]);
    await page.mouse.click(...digits[solution[cell] - 1]);
  }
  await player.solved();
  await expect(player.dialog).toContainText("Your best time at this level");
  await player.choose("Close", "Menu", "Best times");
  await expect(player.dialog.getByRole("row", { name: /^Beginner/ })).toHaveText(
    /^Beginner1\d+:\d\d/,
  );
});

test("a whole game by keyboard alone @main", async ({ player }) => {
  await player.open();
  await player.press("ArrowRight");
  for (let cell = 0; cell <= BLANKS.at(-1); cell++) {
    if (PUZZLE[cell] === ".") await player.press(SOLUTION[cell]);
    if (cell < BLANKS.at(-1)) await player.press(...(cell % 9 === 8 ? ["d", "s"] : ["ArrowRight"]));
  }
  await player.solved();
  await player.press("Tab", "Enter");
  await expect(player.dialog).toBeHidden();
  expect(await player.line()).toContain(".");
  await expect(player.title).toHaveText("Medium");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a whole game by touch alone, digit first", async ({ player, page }) => {
    await player.open();
    const cells = await player.centres(player.cells);
    for (const digit of "123456789") {
      const places = BLANKS.filter((cell) => SOLUTION[cell] === digit);
      if (places.length > 0) await player.digit(digit).tap();
      for (const cell of places) await page.touchscreen.tap(...cells[cell]);
    }
    await player.solved();
  });

  test("a tap writes a digit, a long press a note, and a drag selects", async ({
    player,
    page,
  }) => {
    await player.open();
    await player.cell(2).tap();
    await player.digit(2).tap();
    await player.sees(2, "2");
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      client.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.cell(1).tap();
    await touch("touchStart", await centreOf(player.digit(8)));
    await player.sees(1, "blank, centre notes 8");
    await touch("touchEnd");
    await touch("touchStart", await centreOf(player.cell(9)));
    for (const cell of [10, 11]) await touch("touchMove", await centreOf(player.cell(cell)));
    await touch("touchEnd");
    await expect.poll(() => player.where(SELECTED)).toEqual([9, 10, 11]);
    await player.sees(1, "blank, centre notes 8");
  });
});

test("the mouse selects by drag and Ctrl-click, and notes by right-click @main", async ({
  player,
  page,
}) => {
  await player.open();
  await player.cell(1).hover();
  await page.mouse.down();
  await page.mouse.move(...(await player.centres(player.cells))[21], { steps: 8 });
  await page.mouse.up();
  expect(await player.where(SELECTED)).toEqual([1, 11, 21]);
  await player.cell(3).click({ modifiers: ["Control"] });
  await player.cell(11).click({ modifiers: ["Control"] });
  await player.digit(8).click({ button: "right" });
  expect(await player.where('[aria-label*="centre notes 8"]')).toEqual([1, 3]);
  await player.cell(4).click({ button: "right" });
  await player.digit(7).click();
  await player.sees(4, "blank, centre notes 7");
});

// Not in Firefox, where Playwright's two clicks never make a double one.
test("a double click selects equal digits", async ({ player }) => {
  await player.open();
  await player.cell(0).dblclick();
  expect(await player.where(SELECTED)).toEqual([0, 42]);
});

test("with the digit first, a second click erases and a right-click notes", async ({ player }) => {
  await player.open();
  await player.set("Input", "Digit, then cells");
  await player.cell(3).click();
  await player.digit(8).click();
  await player.sees(3, "blank");
  await player.cell(1).click();
  await player.sees(1, "8");
  await player.cell(1).click();
  await player.cell(1).click({ button: "right" });
  await player.sees(1, "blank, centre notes 8");
});

test("Shift with the number pad makes a note, however the system reports it", async ({
  player,
}) => {
  await player.open();
  await player.write(1, "Shift+Numpad7");
  await player.sees(1, "blank, corner notes 7");
  // Windows, with Num Lock on, reports the key as an arrow and Shift as up.
  await player
    .cell(1)
    .dispatchEvent("keydown", { code: "Numpad8", key: "ArrowUp", modifierNumLock: true });
  await player.sees(1, "blank, corner notes 7 8");
});

test("keys write notes and colours, erase them in layers, and undo @main", async ({ player }) => {
  await player.open();
  await player.write(1, "Shift+Digit7", "Control+8", "v", "3", "c", "7", "z", "8");
  await player.sees(1, "8, colour 3");
  await player.press("Backspace");
  await player.sees(1, "blank, corner notes 7, centre notes 7 8, colour 3");
  await player.press("Delete", "0");
  await player.sees(1, "blank");
  await player.press("Control+z", "Control+z", "Control+z", "Control+y", "Control+Shift+Z");
  await player.sees(1, "blank, colour 3");
  await player.write(0, "5", "Backspace");
  await player.sees(0, "clue 3");
  await player.press("?");
  await expect(player.dialog).toContainText("Ctrl + Z");
});

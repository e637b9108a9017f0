import { LEVELS } from "../../page/js/model/grid.js";
import { PUZZLE, SOLUTION, banked, shudu, solve } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";

for (const notes of [true, false]) {
  test(`hints alone finish a puzzle of each level, ${notes ? "with" : "without"} notes ${notes ? "@main" : "@engine"}`, async ({
    player,
  }) => {
    for (const level of LEVELS) {
      const [puzzle] = banked("levels", level);
      await player.open(puzzle);
      if (notes) await player.choose("Fill notes");
      await player.followHints();
      await player.solved();
      await expect(player.dialog).toContainText("With some help");
      expect(await player.line()).toBe(solve(puzzle));
    }
  });
}

test("a hint opens in stages, and gives nothing away before its last @main", async ({
  player,
  page,
}) => {
  await player.open();
  await player.choose("Hint");
  await expect(player.panel).toContainText("Look at row 5.");
  await expect(player.panel).not.toContainText("Full house");
  await player.choose("Which technique?");
  await expect(player.panel).toContainText("Full house");
  await expect(page.locator(".drawing .placed")).toHaveCount(0);
  await player.choose("Show me why");
  await expect(page.locator(".drawing .placed")).toHaveText("6");
  await player.sees(44, "blank");
  await player.choose("Apply");
  await player.sees(44, "6");
  await expect(player.panel).toBeHidden();
});

test("a wrong digit comes first, and then a right candidate that was removed", async ({
  player,
}) => {
  await player.open();
  await player.write(2, "Control+4", "Control+7");
  await player.write(2, "Control+7");
  await player.write(1, "7", "h");
  await expect(player.panel).toContainText("there is a mistake in box 1");
  await player.choose("Show me where", "Apply", "Hint", "Show me where");
  await expect(player.panel).toContainText("The notes in r1c3 leave out the true digit");
  await player.choose("Apply");
  await player.sees(1, "blank");
  await player.sees(2, "blank, centre notes 2 4");
});

/** The steps of one technique, as the command gives them. */
const stepsFor = (technique, position) =>
  JSON.parse(shudu(["hint", "--all", "--technique", technique, "--format", "json"], position))
    .steps;
const indexOf = ({ row, column }) => row * 9 + column - 10;

/** The candidates on the board, in the form of 729 characters. */
const candidatesOn = (player) =>
  player.cells.evaluateAll((cells) =>
    cells
      .map((cell) =>
        "123456789".replace(/./g, (digit) => (cell.textContent.includes(digit) ? digit : ".")),
      )
      .join(""),
  );

test("a step that the player has made in the notes is not offered again", async ({
  player,
  page,
}) => {
  await player.open();
  await player.choose("Fill notes");
  for (;;) {
    await player.press("h");
    await player.readHint();
    if (await page.locator(".drawing .eliminated").count()) break;
    await player.press("h");
  }
  const offered = await player.panel.locator(".panel-text").textContent();
  const marks = page.locator(".drawing .eliminated");
  const [digits, places] = [await marks.allTextContents(), await player.centres(marks)];
  for (const [index, digit] of digits.entries()) {
    await page.mouse.click(...places[index]);
    await player.press(`Control+${digit}`);
  }
  expect(await player.followHints()).not.toContain(offered);
});

test("a walk-through goes forwards and backwards, with the level and the rating @main @engine", async ({
  player,
  page,
}) => {
  await player.open();
  await player.write(1, "8");
  await player.choose("Menu", "Walk-through");
  await expect(page.locator("header")).toContainText(/Medium · rating \d\.\d/);
  await player.choose("Next", "Next", "Back");
  await expect(player.panel).toContainText(/Step 2 of \d+/);
  await player.press("ArrowLeft");
  expect(await player.line()).toBe(PUZZLE);
  await player.panel.getByRole("slider").press("End");
  expect(await player.line()).toBe(SOLUTION);
  await player.choose("Close");
  expect(await player.line()).toBe(`38${PUZZLE.slice(2)}`);
});

test("practice gives a lesson and a position, and judges the answer @main @engine", async ({
  player,
}) => {
  await player.open();
  await player.choose("Menu", "Practice", "X-wing");
  await expect(player.dialog).toContainText("two rows");
  await player.choose("Practise");
  await expect.poll(() => player.line()).toMatch(/\d/);
  const [line, position] = [await player.line(), await candidatesOn(player)];
  const blank = line.indexOf(".");
  await player.write(blank, solve(line)[blank]);
  await player.choose("Check");
  await expect(player.panel).toContainText("Not right");
  await player.write(blank, "Backspace");
  for (const gone of stepsFor("x-wing", position)[0].eliminations)
    await player.write(indexOf(gone), `${gone.digit}`);
  await player.choose("Check");
  await expect(player.panel.getByRole("heading")).toHaveText("Right");
  await player.choose("Another");
  await expect(player.button("Check")).toBeDisabled();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the game, its hints and its lessons are in Chinese, and can be switched @main @engine", async ({
    player,
    page,
  }) => {
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await player.choose("提示");
    await expect(player.panel).toContainText("第 5 行");
    await player.choose("用什么技巧？", "查看推理");
    await expect(player.panel).toContainText("r5c9");
    await expect(page.locator("main")).not.toContainText(/[a-z]{3}/, { useInnerText: true });
    await player.choose("菜单", "技巧练习", "显性数对");
    await expect(player.dialog).toContainText("候选数");
    await player.choose("关闭", "菜单", "设置");
    await player.dialog.getByLabel("语言").selectOption("English");
    await player.reload();
    await expect(player.title).toHaveText("Medium");
  });
});

test("a lone centre note proves nothing, and an impossible note is pointed out", async ({
  player,
}) => {
  await player.open();
  await player.write(1, "Control+7");
  await player.write(2, "Shift+Digit3", "h");
  await player.choose("Show me where");
  await expect(player.panel).toContainText("The note 3 in r1c3 sees that same digit");
  await player.choose("Apply", "Hint");
  await player.sees(2, "blank");
  await expect(player.panel).toContainText("Look at row 5");
});

/** A puzzle with all its singles filled in. */
function pastSingles(puzzle) {
  const { steps } = JSON.parse(shudu(["explain", "--format", "json"], puzzle));
  const harder = steps.findIndex((step) => step.placements.length === 0);
  const cells = [...puzzle];
  for (const { placements } of steps.slice(0, harder))
    cells[indexOf(placements[0])] = placements[0].digit;
  return cells.join("");
}

test("without notes, what a hint removes is crossed out, and Undo brings it back", async ({
  player,
}) => {
  await player.open(pastSingles(PUZZLE));
  const crossed = () => player.where(":has(s)");
  await player.press("h");
  await player.readHint();
  await expect(player.panel).toContainText("Step 1 of");
  await player.choose("Apply");
  await expect(player.panel).toContainText("Step 2 of");
  await player.press("Escape");
  expect(await crossed()).not.toEqual([]);
  await player.press("Control+z");
  expect(await crossed()).toEqual([]);
});

test("a hint can be asked for one cell, and leads to its digit", async ({ player }) => {
  await player.open();
  await player.write(1, "h");
  await player.choose("Explain r1c2");
  await expect(player.panel).toContainText("r1c2");
  while (await player.panel.isVisible()) {
    await player.readHint();
    await player.choose("Apply");
  }
  await player.sees(1, "8");
});

test("a colouring names its shapes, on a board with numbered rows and columns", async ({
  player,
  page,
}) => {
  await player.open();
  await player.choose("Menu", "Practice", /^Multi-colouring/, "Practise", "Show me");
  await expect(player.panel.locator(".key")).toHaveText(["A", "B", "C", "D"]);
  for (const tone of [0, 1, 2, 3]) {
    await expect(page.locator(`.drawing .badge.tone-${tone}`).first()).toBeVisible();
  }
  await expect(page.locator(".ruler")).toHaveText(["123456789", "123456789"]);
});

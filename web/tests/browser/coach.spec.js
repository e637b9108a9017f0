import { LEVELS } from "../../page/js/model/grid.js";
import { PUZZLE, SOLUTION, banked, shudu, solve } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";

for (const notes of [true, false]) {
  test(`hints alone finish a puzzle of each level, ${notes ? "with" : "without"} notes`, async ({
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

test("a hint opens in stages, and gives nothing away before its last", async ({ player, page }) => {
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
  await player.write(2, "Control+4");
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

test("a walk-through goes forwards and backwards, with the level and the rating", async ({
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

test("practice gives a lesson and a position, and judges the answer", async ({ player }) => {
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

  test("the game, its hints and its lessons are in Chinese, and can be switched", async ({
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

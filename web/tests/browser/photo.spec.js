// A puzzle from a picture. The pictures are screenshots of the game itself.

import AxeBuilder from "@axe-core/playwright";
import { PUZZLE } from "../support/puzzles.js";
import { expect, test } from "../support/test.js";

/** The puzzle with its first two blanks filled, the second wrongly. */
const BEGUN = `384${PUZZLE.slice(3)}`;

const read = (player) => player.dialog.getByRole("group", { name: "What was read" });
const cell = (player, index) => read(player).getByRole("button").nth(index);
const shown = async (player) =>
  (await read(player).getByRole("button").allTextContents()).map((it) => it || ".").join("");

async function choosePicture(player, buffer) {
  const chooser = player.page.waitForEvent("filechooser");
  await player.choose("New game", "From a photo");
  await (await chooser).setFiles({ name: "picture.png", mimeType: "image/png", buffer });
}

/** Runs in the page. */
function sendPicture([type, bytes]) {
  const data = new DataTransfer();
  data.items.add(new File([Uint8Array.from(bytes)], "picture.png", { type: "image/png" }));
  const event =
    type === "paste"
      ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
      : new DragEvent(type, { dataTransfer: data, bubbles: true });
  document.body.dispatchEvent(event);
}

test("a picture is checked and then played, with its entries @engine", async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open();
  await player.write(1, "8");
  await player.write(2, "4");
  const picture = await page.screenshot();
  await player.write(1, "Delete");
  await player.write(2, "Delete");
  await choosePicture(player, picture);
  await expect.poll(() => shown(player)).toBe(BEGUN);
  await expect(cell(player, 0)).toHaveAccessibleName("Row 1, column 1, clue 3");
  await expect(cell(player, 1)).toHaveAccessibleName("Row 1, column 2, 8");
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await player.press("ArrowRight", "ArrowRight", "2");
  await player.choose("Play");
  await expect.poll(() => player.line()).toBe(`382${PUZZLE.slice(3)}`);
  await player.sees(0, "clue 3");
});

test("a picture can be pasted or dropped, and a poor one gets a reason", async ({
  player,
  page,
}) => {
  await player.open();
  const clip = await page.getByRole("grid").boundingBox();
  const send = (type, bytes) => page.evaluate(sendPicture, [type, [...bytes]]);
  await send("drop", await page.screenshot({ clip: { ...clip, height: clip.height * 0.7 } }));
  await expect(player.notices).toContainText("The grid is cut off");
  await send("drop", await player.title.screenshot());
  await expect(player.notices).toContainText("No Sudoku grid");
  await send("drop", Buffer.from("no picture"));
  await expect(player.notices).toContainText("cannot be opened");
  await player.choose("Dismiss");
  await send("paste", await page.screenshot({ clip }));
  await expect.poll(() => shown(player)).toBe(PUZZLE);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("clues that clash are marked, and are corrected by touch", async ({ player, page }) => {
    await player.open();
    await choosePicture(player, await page.screenshot());
    const tap = (name) => player.dialog.getByRole("button", { name, exact: true }).tap();
    await cell(player, 0).tap();
    await tap("5");
    await expect(player.dialog.getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 1 });
    await tap("Play");
    await expect(player.dialog.getByRole("status")).toContainText("no solution");
    await expect(cell(player, 0)).toHaveAccessibleName("Row 1, column 1, clue 5, in doubt");
    await tap("3");
    await tap("Play");
    await expect(player.dialog).toBeHidden();
    expect(await player.line()).toBe(PUZZLE);
  });
});

test("the reader is fetched when first needed, and then works offline @engine", async ({
  player,
  page,
  context,
  start,
  carrier,
}) => {
  test.skip(carrier !== "site", "only the static site has a reader to fetch");
  const site = await start();
  player.url = site.url;
  await player.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const isKept = () =>
    page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      return kept.some(({ url }) => url.endsWith("photo.wasm"));
    });
  expect(await isKept()).toBe(false);
  const picture = await page.screenshot();
  await choosePicture(player, picture);
  await expect.poll(() => shown(player)).toBe(PUZZLE);
  expect(await isKept()).toBe(true);
  await site.stop();
  await context.setOffline(true);
  await player.open(null);
  await choosePicture(player, picture);
  await expect.poll(() => shown(player)).toBe(PUZZLE);
});

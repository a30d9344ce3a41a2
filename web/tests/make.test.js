import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { open, PAGE, PUZZLES, run } from "./support.js";

for (const puzzle of PUZZLES) {
  test(`${puzzle}: a generated case is mazegen's, with the command's answer and picture`, async (context) => {
    const { page, part, text, saved } = await open(context, puzzle, "make");
    await part("family").selectOption("caves");
    await part("seed").fill("18446744073709551615");
    await part("seed").press("Enter");
    const input = run(await text("command"));
    assert.match(await text("command"), /--seed 18446744073709551615 --family caves/);
    assert.equal(await saved("input"), input);
    assert.equal(await saved("output"), run(`mazejudge solve ${puzzle}`, input));
    const path = fileURLToPath(new URL("picture.svg", PAGE));
    run(`mazejudge show ${puzzle} --force -o ${path}`, input);
    const shapes = (svg) => svg.match(/<path[^>]*>/g).slice(1);
    assert.deepEqual(shapes(await saved("picture")), shapes(readFileSync(path, "utf8")));

    await part("copy-link").click();
    await page.waitForSelector(".done");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.goto(link);
    assert.equal(await text("text"), input);
  });
}

test("walls and marks are changed by pointer and by keyboard, and the answer follows", async (context) => {
  const { page, part, text } = await open(context, "push", "make");
  await page.goto(`${PAGE.href}#push=1_5/SB..T`);
  await part("summary").getByText("3 pushes").waitFor();
  const { x, y, width, height } = await part("board").boundingBox();
  const cell = (column) => [x + width / 2 + 64 * (column - 2), y + height / 2];
  await page.mouse.click(...cell(3));
  assert.match(await text("summary"), /^Impossible/);
  await page.mouse.move(...cell(4));
  await page.mouse.down();
  await page.mouse.move(...cell(2));
  await page.mouse.up();
  assert.equal(await text("text"), "1 5\nSBT#.\n0 0\n");
  assert.match(await text("summary"), /^1 push/);

  const keys = async (line) => {
    for (const key of line.split(" ")) await page.keyboard.press(key);
    return text("text");
  };
  assert.equal(await keys("ArrowRight ArrowRight ArrowRight Space"), "1 5\nSBT..\n0 0\n");
  assert.equal(await keys("ArrowLeft Enter ArrowRight Enter"), "1 5\nSB.T.\n0 0\n");
  assert.equal(await keys("Enter ArrowLeft ArrowLeft Enter"), "1 5\nSB.T.\n0 0\n");
  assert.match(await text("fault"), /a cell of their own/);
  await part("undo").click();
  assert.equal(await text("text"), "1 5\nSBT..\n0 0\n");
});

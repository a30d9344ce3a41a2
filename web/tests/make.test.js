import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { FIREFOX, open, PAGE, PHONE, PUZZLES, run } from "./support.js";

for (const puzzle of PUZZLES) {
  test(`${puzzle}: a generated case is mazegen's, with the command's answer and picture`, async (context) => {
    const { page, part, text, saved, copied } = await open(context, puzzle, "make");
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

    const link = await copied("link");
    await part("again").click();
    assert.notEqual(await text("text"), input);
    await page.goto("about:blank");
    await page.goto(link);
    assert.equal(await text("text"), input);
  });
}

test("walls and marks are changed by pointer and by keyboard, and the answer follows", async (context) => {
  const { page, part, text, notice, follow } = await open(context, "push", "make");
  await follow("#push=1_5/SB..T");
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
  assert.equal(await keys("ArrowRight Space"), "1 5\nSBT..\n0 0\n");
  assert.equal(await keys("ArrowLeft Enter ArrowRight Enter"), "1 5\nSB.T.\n0 0\n");
  assert.equal(await keys("Enter ArrowLeft ArrowLeft Enter"), "1 5\nSB.T.\n0 0\n");
  assert.match(await notice(), /a cell of their own/);
  await part("undo").click();
  assert.equal(await text("text"), "1 5\nSBT..\n0 0\n");
});

/** An empty warehouse of 20 by 20, and the pixel in the middle of each cell. */
async function warehouse(context, options) {
  const opened = await open(context, "push", "make", options);
  const rows = ["SBT".padEnd(20, "."), ...Array(19).fill(".".repeat(20))];
  await opened.follow(`#push=20_20/${rows.join("/")}`);
  await opened.part("summary").getByText("1 push").waitFor();
  await opened.part("board").scrollIntoViewIfNeeded();
  const box = await opened.part("board").boundingBox();
  const side = (Math.min(box.width, box.height) - 38) / 20;
  const cell = (column, row) => ({
    x: box.x + box.width / 2 + side * (column - 9.5),
    y: box.y + box.height / 2 + side * (row - 9.5),
  });
  const walls = async () =>
    (await opened.text("text"))
      .split("\n")
      .slice(1)
      .flatMap((line, row) => [...line.matchAll(/#/g)].map(({ index }) => `${index},${row}`));
  return { ...opened, box, cell, walls };
}

test("one finger draws a stroke, which is undone whole, and two only move the view", {
  skip: FIREFOX && "touches are sent by Chromium's protocol",
}, async (context) => {
  const { page, part, box, cell, walls } = await warehouse(context, PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", cell(3, 3));
  for (let column = 4; column <= 9; column++) await touch("touchMove", cell(column, 3));
  await touch("touchEnd");
  const stroke = [3, 4, 5, 6, 7, 8, 9].map((column) => `${column},3`);
  assert.deepEqual(await walls(), stroke);
  assert.deepEqual(await part("board").boundingBox(), box);

  await touch("touchStart", cell(8, 10));
  await touch("touchStart", cell(8, 10), cell(11, 10));
  await touch("touchMove", cell(4, 10), cell(15, 10));
  await touch("touchEnd");
  assert.deepEqual(await walls(), stroke);
  assert.match(await part("board").getAttribute("class"), /zoomed/);

  await page.keyboard.press("Control+z");
  assert.deepEqual(await walls(), []);
  await page.reload();
  await part("redo").click();
  assert.deepEqual(await walls(), stroke);
});

test("an edit never moves a zoomed view, and one beside the grid does nothing", async (context) => {
  const { page, part, box, cell, walls } = await warehouse(context);
  await page.mouse.click(box.x + 4, box.y + 4);
  // A real click may scroll the page to the button.
  for (let times = 0; times < 3; times++) await part("zoom-in").dispatchEvent("click");
  const { x, y } = cell(10, 10);
  await page.mouse.move(x, y);
  await page.mouse.down();
  assert.deepEqual(await walls(), ["10,10"]);
  await page.mouse.move(x + 2, y + 2);
  await page.mouse.up();
  assert.deepEqual(await walls(), ["10,10"]);
});

test("a link is tidied, and one that is cut short loses no drawing", async (context) => {
  const { part, saved, notice, follow } = await open(context, "push", "make");
  await follow("#push=1_5/SB..T");
  await part("summary").getByText("3 pushes").waitFor();
  await follow("#push=3_5/SB..T/..");
  assert.match(await notice(), /cut short/);
  assert.equal(await saved("input"), "1 5\nSB..T\n0 0\n");
});

test("the chosen dialect holds, and a grid over the judge's limit gets a warning", async (context) => {
  const { part, text, saved } = await open(context, "robot", "make");
  await part("dialect").selectOption("luogu");
  assert.equal(await saved("input"), run(await text("command")));
  assert.match(run("mazejudge validate robot --dialect luogu", await saved("input")), /Valid/);
  await part("width").fill("51");
  await part("width").press("Enter");
  assert.match(await text("warning"), /limit is 50/);
});

test("the page works with no storage and no clipboard", async (context) => {
  const { page, part, text, notice } = await open(context, "maze", "make");
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => null.denied });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await page.reload();
  await page.click("label:has([value=make])");
  await part("another").click();
  await part("copy-input").click();
  assert.match(await notice(), /Copy the text below/);
  assert.equal(await page.locator(".notice textarea").inputValue(), await text("text"));
});

test("a stroke on a scrolled page stays straight, with a notice or without", async (context) => {
  const { page, part, cell, box, walls, follow, notice } = await warehouse(context, {
    viewport: { width: 390, height: 1000 },
  });
  for (const row of [17, 18]) {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const before = await part("board").boundingBox();
    const at = (column) => [cell(column, row).x, cell(column, row).y + before.y - box.y];
    await page.mouse.move(...at(3));
    await page.mouse.down();
    for (let column = 4; column <= 9; column++) {
      await page.mouse.move(...at(column));
      await walls();
      assert.deepEqual(await part("board").boundingBox(), before);
    }
    await page.mouse.up();
    assert.deepEqual(
      (await walls()).slice(-7),
      [3, 4, 5, 6, 7, 8, 9].map((column) => `${column},${row}`),
    );
    await follow("#push=3_5/SB");
    await page.locator(".notice").waitFor();
    assert.match(await notice(), /cut short/);
  }
});

test("a finger scrolls the page over the grid, and drags a mark that is larger than its cell", {
  skip: FIREFOX && "touches are sent by Chromium's protocol",
}, async (context) => {
  const { page, part, text, follow } = await open(context, "robot", "make", PHONE);
  await follow(`#robot=50_50/${`${"0".repeat(50)}/`.repeat(50)}5_5_25_25_south`);
  await part("summary").getByText("15 seconds").waitFor();
  await part("board").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await part("board").boundingBox();
  const session = await page.context().newCDPSession(page);
  const swipe = async (from, down) => {
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (let tenth = 1; tenth <= 10; tenth++)
      await touch("touchMove", { x: from.x, y: from.y + (down * tenth) / 10 });
    await touch("touchEnd");
  };
  const cell = (Math.min(width, height) - 38) / 50;
  await swipe({ x: x + width / 2 + 3, y: y + height / 2 + 3 }, -10 * cell);
  const moved = await text("text");
  assert.match(moved, /^50 50\n[0 \n]+5 5 15 25 south/);

  const scrolled = await page.evaluate(() => scrollY);
  await swipe({ x: x + width - 60, y: y + height - 60 }, -100);
  await page.waitForFunction((before) => scrollY > before, scrolled);
  assert.equal(await text("text"), moved);
});

test("a drag past the edge of a zoomed view paints nothing out of sight", async (context) => {
  const { page, part, box, cell, walls } = await warehouse(context);
  for (let times = 0; times < 4; times++) await part("zoom-in").dispatchEvent("click");
  await page.mouse.move(cell(10, 10).x, cell(10, 10).y);
  await page.mouse.down();
  await page.mouse.move(cell(10, 10).x, Math.max(0, box.y - 200));
  await page.mouse.up();
  assert.equal((await walls()).length, 1 + Math.ceil(box.height / 2 / 64));
});

test("the largest robot case has a link, which still opens at the end of a sentence", async (context) => {
  const { page, part, text, copied, settled } = await open(context, "robot", "make");
  await part("width").fill("50");
  await part("height").fill("50");
  await part("height").press("Enter");
  const input = await text("text");
  const link = await copied("link");
  await part("again").click();
  await settled();
  const [address, hash] = link.split("#");
  for (const sent of [`${link}).`, `${link}。请看`, `${address}#${encodeURIComponent(hash)}`]) {
    await page.goto("about:blank");
    await page.goto(sent);
    assert.equal(await text("text"), input);
    await part("again").click();
    await settled();
  }
});

test("a slanting flick paints nothing, a short drag two cells, and a pinch keeps Redo", {
  skip: FIREFOX && "touches are sent by Chromium's protocol",
}, async (context) => {
  const { page, part, cell, walls } = await warehouse(context, PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", cell(3, 3));
  await touch("touchMove", cell(4, 3));
  await touch("touchEnd");
  assert.deepEqual(await walls(), ["3,3", "4,3"]);

  await page.keyboard.press("Control+z");
  await touch("touchStart", cell(8, 10));
  await touch("touchMove", cell(6, 10));
  await touch("touchStart", cell(6, 10), cell(11, 10));
  await touch("touchEnd");
  assert.deepEqual(await walls(), []);
  assert.ok(await part("redo").isEnabled());

  const { x, y } = cell(5, 17);
  await touch("touchStart", { x, y });
  for (const third of [1, 2, 3]) await touch("touchMove", { x: x + 20 * third, y: y - 66 * third });
  await touch("touchEnd");
  assert.deepEqual(await walls(), []);
});

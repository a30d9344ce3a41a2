// Work is never lost, and what belongs to an input goes with it.

import assert from "node:assert/strict";
import test from "node:test";
import { open, run } from "./support.js";

const ONE = "1 3\nSBT\n";
const TWO = "1 5\nS.B.T\n";

for (const [tab, box] of Object.entries({ watch: "input", find: "output" })) {
  test(`${tab}: starting again is undone whole, after a reload too`, async (context) => {
    const { page, part, drop, value, reload } = await open(context, "push", tab);
    await drop(box, ONE);
    await part("again").dblclick();
    assert.notEqual(await value(box), ONE);
    await reload();
    await part(box).focus();
    await page.keyboard.press("Control+z");
    assert.equal(await value(box), ONE);
  });
}

test("a double click gives one answer, and what is typed is kept", async (context) => {
  const { part, text, value, reload } = await open(context, "robot", "find");
  await part("source").selectOption("luogu");
  await text("single");
  const place = await part("next").boundingBox();
  for (let number = 1; number <= 16; number++) {
    await part("answer").fill("1");
    await part("next").dblclick();
    assert.match(await text("progress"), new RegExp(`^Case ${number + 1} of`));
    assert.equal((await part("next").boundingBox()).height, place.height);
  }
  await part("hang").dblclick();
  assert.match(await text("progress"), /^Case 18 of/);
  await part("answer").fill("42");
  await reload();
  assert.equal(await value("answer"), "42");
});

test("a paste replaces an output, and the button adds to it on a new line", async (context) => {
  const { part, text, saved, paste } = await open(context, "maze", "find");
  const lines = run("mazejudge solve maze", await saved("probe")).split("\n");
  await paste("output", [...lines.slice(0, 40), "Segmentation fault"].join("\n"));
  assert.match(await text("findings"), /reports a crash/);
  await paste("output", lines.join("\n"));
  assert.match(await text("findings"), /^Accepted/);

  await paste("output", lines.slice(0, 100).join("\n"));
  assert.match(await text("findings"), /stops part way/);
  await part("add").click();
  await paste("output", lines.slice(100).join("\n"));
  assert.match(await text("findings"), /^Accepted/);
});

test("a new line in an input changes no case, and a bad input is told at once", async (context) => {
  const { part, text, drop, value, choose } = await open(context, "push", "watch");
  await drop("input", ONE);
  await part("route").fill("E");
  await part("input").press("Control+End");
  await part("input").press("Enter");
  assert.equal(await value("route"), "E");

  await choose("find");
  await part("source").selectOption("own");
  await drop("input", "1 3\nS?T\n");
  assert.match(await text("fault"), /^2:2: /);
  await drop("input", ONE);
  await drop("output", "Maze #1\nE\n\n");
  await part("input").press("Control+End");
  await part("input").press("Enter");
  assert.equal(await value("output"), "Maze #1\nE\n\n");
  assert.ok(await part("report").isVisible());
});

test("a full storage is told of on the screen", async (context) => {
  const { page, part, settled } = await open(context, "maze", "make");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => null.full;
  });
  await part("another").click();
  await settled();
  const { y, height } = await page.locator("[data-name=unsaved]").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height);
});

test("what the first release stored opens whole", async (context) => {
  const { page, part, text, value, choose, reload } = await open(context, "push", "watch");
  const recipe = { width: 8, height: 6, family: "", verdict: "", seed: "77" };
  const drawing = (input) => ({ input, recipe: null });
  const stored = {
    settings: { puzzle: "push", tab: "watch", language: "en", dialect: "luogu" },
    "push/watch": { input: ONE + TWO, chosen: 1, route: "eEE" },
    "push/find": { isOwn: true, input: ONE, output: "Maze #1\nE\n\n", answers: [] },
    "push/make": {
      recipe,
      drawing: drawing(TWO),
      undo: [drawing(ONE)],
      redo: [drawing("3 1\nS\nB\nT\n")],
    },
    "robot/find": { isOwn: false, input: "", output: "7", answers: ["3", "crash"] },
  };
  await page.evaluate((stored) => {
    sessionStorage.clear();
    for (const [name, value] of Object.entries(stored))
      localStorage.setItem(`mazejudge/1/${name}`, JSON.stringify(value));
  }, stored);
  await reload();
  assert.deepEqual([await value("input"), await value("route")], [ONE + TWO, "eEE"]);
  assert.equal((await text("summary")).trim(), "Your answer is right.");

  await choose("find");
  assert.match(await text("findings"), /^Accepted: 1 case/);
  await choose("make");
  assert.deepEqual([await text("text"), await value("seed")], [`${TWO}0 0\n`, "77"]);
  await part("undo").click();
  assert.equal(await text("text"), `${ONE}0 0\n`);
  await part("redo").click();
  await part("redo").press("Enter");
  assert.equal(await text("text"), "3 1\nS\nB\nT\n0 0\n");

  await choose("find");
  await choose("robot");
  assert.match(await text("progress"), /^Case 3 of/);
  await part("source").selectOption("probe");
  assert.equal(await value("output"), "7");
});

test("each input has its own output", async (context) => {
  const { part, text, drop, value } = await open(context, "push", "find");
  await part("source").selectOption("own");
  await drop("output", "Maze #1\nE\n\n");
  await drop("input", ONE);
  assert.match(await text("findings"), /^Accepted/);
  await part("source").selectOption("probe");
  assert.equal(await value("output"), "");
  await part("source").selectOption("own");
  assert.match(await text("findings"), /^Accepted/);
  await drop("input", TWO);
  assert.equal(await value("output"), "");
});

test("a route stays with its case, and goes with its input", async (context) => {
  const { part, text, drop, value } = await open(context, "push", "watch");
  await drop("input", ONE + TWO);
  await part("cases").selectOption({ index: 1 });
  await part("route").fill("eE");
  await part("cases").selectOption({ index: 0 });
  assert.equal(await value("route"), "");
  await part("cases").selectOption({ index: 1 });
  assert.equal(await value("route"), "eE");
  await drop("input", TWO + ONE);
  assert.equal(await value("cases"), "Case 1: eEE");
  assert.match(await text("summary"), /^2 pushes/);
});

test("the step, the speed and the zoom stay with their case", async (context) => {
  const { page, part, text, drop, value, choose, reload } = await open(context, "maze", "watch");
  const view = async () => [
    await text("step"),
    await value("speed"),
    await part("board").getAttribute("class"),
  ];
  await part("slider").fill("5");
  await part("speed").selectOption("5000");
  await part("zoom-in").click();
  const left = await view();
  assert.match(String(left), /^Step 5 of \d+,5000,zoomed$/);
  await choose("make");
  await choose("watch");
  await page.selectOption("[data-name=language]", "en");
  await reload();
  assert.deepEqual(await view(), left);
  await drop("input", "5 3 ##### #T..# ##.##");
  assert.deepEqual(await view(), ["Step 4 of 4", "6", ""]);
});

test("the format that cases are made in is not that of the search for a bug", async (context) => {
  const { part, value, choose } = await open(context, "robot", "find");
  await part("source").selectOption("luogu");
  await choose("make");
  assert.equal(await value("dialect"), "uva");
  await part("dialect").selectOption("uva");
  await choose("find");
  assert.equal(await value("source"), "luogu");
});

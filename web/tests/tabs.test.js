// Each browser tab keeps its own work, and no tab loses another's.

import assert from "node:assert/strict";
import test from "node:test";
import { open, PAGE } from "./support.js";

const ONE = "1 3\nSBT\n";
const TWO = "1 5\nS.B.T\n";
const THREE = "3 1\nS\nB\nT\n";

test("a tab owns what it shows from the start, its puzzle and format too", async (context) => {
  const earlier = await open(context, "robot", "make");
  await earlier.part("another").click();
  const drawing = await earlier.text("text");
  const first = await earlier.anotherTab();
  const second = await earlier.anotherTab();
  await second.part("dialect").selectOption("luogu");
  await second.choose("maze");
  for (const side of ["width", "height"]) await second.part(side).fill("300");
  for (let count = 0; count < 14; count++) await second.part("another").click();
  await second.settled();
  await second.choose("robot");
  await second.part("another").click();
  await second.choose("push");
  await first.reload();
  assert.deepEqual([await first.text("text"), await first.value("dialect")], [drawing, "uva"]);
});

test("Undo takes back the last own step, and other work is offered by name", async (context) => {
  const first = await open(context, "push", "make");
  await first.drop("board", ONE);
  const linked = await first.anotherTab();
  await linked.follow(`${PAGE.href}#push=1_5/S.B.T`);
  await linked.page.waitForFunction(() => !location.hash);
  await linked.settled();
  await first.drop("board", THREE);

  const later = await first.anotherTab();
  await later.part("undo").click();
  assert.equal(await later.text("text"), `${ONE}0 0\n`);
  await later.part("others-title").click();
  await later.part("others").getByText("“1 5”").click();
  assert.equal(await later.text("text"), `${TWO}0 0\n`);
  await later.part("undo").click();
  assert.equal(await later.text("text"), `${ONE}0 0\n`);
  assert.match(await later.text("others-list"), /^“3 1”.*“1 5”/);
});

test("a double click is one step, and Undo brings back the old recipe", async (context) => {
  const { page, part, text, value } = await open(context, "maze", "make");
  await part("another").click();
  const before = [await text("text"), await value("seed")];
  await part("seed").fill("1234567");
  await page.getByRole("button", { name: "Generate" }).dblclick();
  assert.notEqual(await text("text"), before[0]);
  // Firefox's driver sends a double click as two first clicks.
  for (const detail of [1, 2]) await part("undo").dispatchEvent("click", { detail });
  assert.deepEqual([await text("text"), await value("seed")], before);
});

test("a reload keeps the step that a playing route has reached", async (context) => {
  const { page, part, text, reload } = await open(context, "maze", "watch");
  await part("speed").selectOption("2");
  await part("play").click();
  await page
    .locator("section:not([hidden])")
    .getByText(/^Step 2 of/)
    .waitFor();
  await reload();
  assert.doesNotMatch(await text("step"), /^Step [01] of/);
});

test("a text that leaves no room for Undo is kept, and the page says so", async (context) => {
  const { page, drop, value, reload } = await open(context, "push", "watch");
  const large = (input) => input + " ".repeat(3_600_000);
  await drop("input", large(ONE));
  await drop("input", large(TWO));
  assert.match(await page.textContent("[data-name=unsaved]"), /is kept.*no room for its Undo/);
  await reload();
  assert.equal((await value("input")).trim(), TWO.trim());
});

test("what the second release stored opens whole", async (context) => {
  const { page, part, text, value, reload } = await open(context, "maze", "find");
  const work = (input) => ({ input, chosen: 0, routes: { 0: "E" } });
  const record = (now, rest) => ({ now, past: [], future: [], writer: "na", stamp: "nb", ...rest });
  const stored = {
    settings: record({ puzzle: "push", tab: "watch", language: "en", dialect: "uva" }),
    "push/watch": record(work(ONE), {
      past: [JSON.stringify(work(TWO))],
      replaced: { nc: JSON.stringify(work(THREE)) },
    }),
  };
  await page.evaluate((stored) => {
    sessionStorage.clear();
    for (const [name, value] of Object.entries(stored))
      localStorage.setItem(`mazejudge/1/${name}`, JSON.stringify(value));
  }, stored);
  await reload();
  assert.deepEqual([await value("input"), await value("route")], [ONE, "E"]);
  await part("undo").click();
  assert.equal(await value("input"), TWO);
  await reload();
  assert.match(await text("others-list"), /^“1 3”.*“3 1”/);
  await part("others-title").click();
  await part("others").getByText("“3 1”").click();
  assert.equal(await value("input"), THREE);
});

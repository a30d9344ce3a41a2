import assert from "node:assert/strict";
import { statSync } from "node:fs";
import test from "node:test";
import { open, PAGE, PUZZLES, run } from "./support.js";

/** The canvas's own pixels. A screenshot also has its round corners, which a browser shades unevenly. */
function pixels(board) {
  return board.evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

test("the page is small", () => assert.ok(statSync(PAGE).size < 1e6));

for (const puzzle of PUZZLES) {
  test(`${puzzle}: the example and a dropped file get the command's answers`, async (context) => {
    const { part, saved, drop } = await open(context, puzzle, "watch");
    assert.equal(
      await saved("output"),
      run(`mazejudge solve ${puzzle}`, await part("input").inputValue()),
    );
    const input = run(`mazegen ${puzzle} --count 100 --seed 3`);
    await drop("input", [...Buffer.from(`\ufeff${input.replaceAll("\n", "\r\n")}`, "utf16le")]);
    assert.equal(await saved("output"), run(`mazejudge solve ${puzzle}`, input));
    assert.equal(await part("cases").locator("option").count(), 100);
  });

  test(`${puzzle}: a route is played, and stepped through by keyboard`, async (context) => {
    const { page, part, text } = await open(context, puzzle, "watch");
    const answer = JSON.parse(
      run(`mazejudge solve ${puzzle} --format json`, await part("input").inputValue()),
    );
    const steps = answer.walked ?? answer.seconds ?? answer.route.length;
    const picture = () => pixels(part("board"));
    const end = await picture();
    await part("slider").press("Home");
    await page.keyboard.press("ArrowRight");
    assert.match(await text("step"), new RegExp(`^Step 1 of ${steps}\\b`));
    assert.notDeepEqual(await picture(), end);
    await part("play").press("Enter");
    await part("step").filter({ hasNotText: "Step 1 of" }).waitFor();
    await part("slider").press("End");
    await part("slider").blur();
    assert.deepEqual(await picture(), end);
  });
}

test("a full-size maze is scrubbed and zoomed", async (context) => {
  const { part, text, drop } = await open(context, "maze", "watch");
  const input = run("mazegen maze --width 300 --height 300 --family comb --seed 1");
  await drop("input", input);
  const { walked } = JSON.parse(run("mazejudge solve maze --format json", input));
  await part("slider").fill("50000");
  assert.equal(await text("step"), `Step 50000 of ${walked}`);
  const whole = await pixels(part("board"));
  await part("zoom-in").click();
  assert.notDeepEqual(await pixels(part("board")), whole);
});

test("an own push route plays up to its illegal move", async (context) => {
  const { part, text, paste } = await open(context, "push", "watch");
  await part("input").fill("1 5\nS.B.T\n");
  await text("step");
  await part("route").fill("eEN");
  assert.match(await text("summary"), /wrong. Move 3/);
  assert.equal(await text("step"), "Step 2 of 2 (E: push east)");
  await part("input").fill("1 3\nSBT\n1 5\nS.B.T\n");
  await part("cases").selectOption({ index: 1 });
  for (const output of ["Maze #2\neEE\n", "eE\nE", "Maze #1\nE\n\nMaze #2\neEE\n\nMaze #3\nN\n"]) {
    await paste("route", output);
    assert.equal((await text("summary")).trim(), "Your answer is right.");
  }
});

test("a fault is shown at its line, as text, and the input is kept", async (context) => {
  const { page, part, text, drop, copied, notice } = await open(context, "maze", "watch");
  const input = "3 3\n###\n#T#\n#.#\n3 3\n###\n#<img src=x>\n";
  await part("input").fill(input);
  assert.match(await text("fault"), /^7:2: case 2: .*<img src=x>/s);
  assert.equal(await part("fault").locator("img").count(), 0);
  assert.equal(await text("cases"), "Case 1: IGUAL");
  assert.equal(await copied("output"), "IGUAL\n");
  await page.getByText("Go to line 7").click();
  assert.equal(
    await part("input").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
    "<img src=x>",
  );
  await drop("input", "#".repeat(5_000_001));
  assert.match(await notice(), /up to 5 MB/);
  assert.equal(await part("input").inputValue(), input);
});

test("nothing sticks out of a phone's screen", async (context) => {
  for (const tab of ["watch", "find", "make"]) {
    const { page } = await open(context, "robot", tab, { viewport: { width: 320, height: 740 } });
    const overflow = await page
      .locator("html")
      .evaluate((all) => all.scrollWidth - all.clientWidth);
    assert.equal(overflow, 0);
  }
});

test("a route that is open at its end is stepped from its start, by button and by key", async (context) => {
  const { part, text } = await open(context, "maze", "watch");
  await part("forward").click();
  assert.match(await text("step"), /^Step 1 of/);
  await part("board").press("ArrowRight");
  assert.match(await text("step"), /^Step 2 of/);
  await part("board").press("Home");
  assert.match(await text("step"), /^Step 0 of/);
});

test("a short row is told of in the page's language, and is selected whole", async (context) => {
  const { part, text, drop } = await open(context, "maze", "watch", { locale: "es" });
  await drop("input", "3 3\n###\n#T\n#.#\n");
  assert.match(
    await text("fault"),
    /^3:3: caso 1: se esperaba .*pista: la fila es demasiado corta/s,
  );
  await part("fault").locator("button").click();
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await part("input").evaluate(selected), "#T");
});

test("the arrows step after a zoom in and out, and a held one stops at the end", async (context) => {
  const { page, part, text, drop } = await open(context, "maze", "watch");
  for (const key of "++--") await part("board").press(key);
  assert.equal(await part("board").getAttribute("class"), "");
  await drop("board", "5 3 ##### #T..# ##.##");
  await part("forward").click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await text("step"), "Step 2 of 4");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowRight");
  assert.equal(await text("step"), "Step 4 of 4");
});

test("a fault names the page's own limit", async (context) => {
  const { text, drop } = await open(context, "maze", "watch");
  await drop("input", "1 3\nSBT\n");
  assert.match(await text("fault"), /limit of 300,/);
});

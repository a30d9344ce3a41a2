import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { open, PHONE, run } from "./support.js";

/** The output of a test program with this bug. */
function mistaken(puzzle, bug, input) {
  const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
  const program = path(`target/web/${puzzle}-program`);
  execFileSync("c++", [
    "-std=c++17",
    "-O2",
    "-o",
    program,
    path(`judge/tests/programs/${puzzle}.cpp`),
  ]);
  return execFileSync(program, [bug], { input, encoding: "utf8" });
}

for (const [puzzle, bug] of Object.entries({
  maze: "left-hand",
  push: "through-box",
  robot: "jumps",
})) {
  test(`${puzzle}: the probe's output names ${bug}, with a case that shows it`, async (context) => {
    const { part, text, saved, drop } = await open(context, puzzle, "find");
    const probe = await saved("probe");
    assert.equal(probe, run(`mazejudge probe ${puzzle}`));
    await part("try").click();
    assert.match(await text("findings"), /^[a-z-]+: your program/);
    await drop("output", mistaken(puzzle, bug, probe));
    assert.match(await text("findings"), new RegExp(`^${bug}: your program`));
    const example = await saved("example");
    assert.ok(
      run(`mazejudge solve ${puzzle}`, example)
        .split("\n")
        .includes(await text("expected")),
    );
    assert.ok(
      mistaken(puzzle, bug, example)
        .split("\n")
        .includes(await text("found")),
    );
    assert.notEqual(await text("found"), await text("expected"));
    assert.ok(
      await part("pictures")
        .locator("img")
        .first()
        .evaluate((image) => image.naturalWidth > 0),
    );
    await drop("output", run(`mazejudge solve ${puzzle}`, probe));
    assert.match(await text("findings"), /^Accepted/);
  });
}

test("an own input and output are judged", async (context) => {
  const { part, text } = await open(context, "maze", "find");
  await part("source").selectOption("own");
  await part("input").fill("3 3 ### #T# #.#");
  await part("output").fill("<b>2</b>");
  assert.match(await text("findings"), /The right answer is IGUAL, but the output has <b>2<\/b>/);
});

test("a Luogu program goes a case at a time, in its own format, through a reload", async (context) => {
  const { page, part, text, copied } = await open(context, "robot", "find");
  const answer = async (word) => {
    await part("answer").fill(word);
    await part("answer").press("Enter");
    return text("findings");
  };
  await part("source").selectOption("luogu");
  const right = run("mazejudge solve robot", await text("single")).trim();
  assert.match(await answer(right), /^Accepted: 1 caseThese cases are all small/);
  const given = await text("single");
  assert.match(await answer("999"), /Wrong answer in case 2/);
  await page.reload();
  assert.match(await text("progress"), /^Case 3 of/);
  const example = await copied("example");
  assert.equal(example, given);
  assert.match(run("mazejudge validate robot --dialect luogu", example), /Valid/);
  assert.equal(mistaken("robot", "luogu", example).trim(), await text("expected"));
  await part("again").click();
  assert.match(await text("progress"), /^Case 1 of/);
  assert.match(await answer("crash"), /crashed in case 1/);
});

for (const puzzle of ["maze", "push", "robot"]) {
  test(`${puzzle}: a right output that is cut anywhere is blamed on no mistake`, async (context) => {
    const { text, saved, drop } = await open(context, puzzle, "find");
    const output = run(`mazejudge solve ${puzzle}`, await saved("probe"));
    for (let cut = 3; cut < output.length - 20; cut += Math.ceil(output.length / 23)) {
      await drop("output", output.slice(0, cut));
      assert.match(await text("findings"), /^The output stops part way/, `at ${cut}`);
    }
  });
}

test("a paste replaces the last, is answered in sight, and stays with its puzzle", async (context) => {
  const { page, part, text, saved, paste, drop, notice } = await open(
    context,
    "maze",
    "find",
    PHONE,
  );
  const output = run("mazejudge solve maze", await saved("probe"));
  await paste("output", output.replaceAll("IMPOSIBLE", "IMPOSSIBLE"));
  assert.equal(await text("found"), "IMPOSSIBLE");
  assert.ok((await part("findings").boundingBox()).y < 600);
  await paste("output", output);
  assert.match(await text("findings"), /^Accepted/);
  await drop("output", "#".repeat(5_000_001));
  assert.match(await notice(), /up to 5 MB/);
  assert.ok(await part("report").isHidden());
  await page.click("label:has([value=push])");
  await text("findings");
  assert.equal(await part("output").inputValue(), "");
  await page.click("label:has([value=maze])");
  assert.match(await text("findings"), /^Accepted/);
});

test("the page speaks the browser's language, until another is chosen", async (context) => {
  const { page, part, text } = await open(context, "maze", "find", { locale: "zh-CN" });
  await part("try").click();
  assert.match(await text("findings"), /^left-hand：你的程序/);
  await page.selectOption("[data-name=language]", "es");
  await page.reload();
  assert.match(await text("findings"), /^left-hand: tu programa/);
  assert.doesNotMatch(await page.locator("body").textContent(), /page-[a-z]|\{\$/);
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { open, run } from "./support.js";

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
    assert.ok(await part("picture").evaluate((image) => image.naturalWidth > 0));
    await drop("output", run(`mazejudge solve ${puzzle}`, probe));
    assert.match(await text("findings"), /^Accepted/);
  });
}

test("an own input and output are judged", async (context) => {
  const { part, text } = await open(context, "maze", "find");
  await part("source").selectOption("own");
  await part("input").fill("3 3 ### #T# #.#");
  await part("output").fill("<b>2</b>");
  assert.match(await text("findings"), /Wrong answer: case 1: expected `IGUAL`, found `<b>2<\/b>`/);
});

test("a Luogu program goes a case at a time", async (context) => {
  const { part, text } = await open(context, "robot", "find");
  await part("source").selectOption("luogu");
  const single = await text("single");
  assert.match(run("mazejudge validate robot --dialect luogu", single), /Valid/);
  for (const [answer, verdict] of [
    [run("mazejudge solve robot", single).trim(), /^Accepted: 1 case/],
    ["999", /Wrong answer: case 2/],
  ]) {
    await part("answer").fill(answer);
    await part("answer").press("Enter");
    assert.match(await text("findings"), verdict);
  }
});

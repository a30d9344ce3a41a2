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
    assert.ok(await part("is-example").isVisible());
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

test("every kind of output gets its own message", async (context) => {
  const { text, saved, drop } = await open(context, "robot", "find");
  const probe = await saved("probe");
  const answers = run("mazejudge solve robot", probe).trimEnd().split("\n");
  const outputs = [
    ["", /is empty.*A crash or a hang/],
    [answers.slice(30).join("\n"), /^The start of the output may be missing/],
    [
      ["ana@pc:~$ ./a < probe.in", ...answers, "ana@pc:~$"].join("\n"),
      /^This line looks like the terminal's/,
    ],
    [probe + answers.join("\n"), /^The output has the input in it.*input.txt > output.txt/],
    [answers.join(""), /^The line ends are missing/],
    [`${answers[0]}\n`, /choose “Our cases, one at a time/],
  ];
  for (const [output, message] of outputs) {
    await drop("output", output);
    assert.match(await text("findings"), message);
  }
});

test("an output that stops shows the case where, and the mistake before it", async (context) => {
  const { part, text, saved, drop } = await open(context, "maze", "find");
  const probe = await saved("probe");
  const answers = mistaken("maze", "left-hand", probe).split("\n").slice(0, 140);
  for (const ending of ["", "Traceback (most recent call last):\n  File a.py\nIndexError\n"]) {
    await drop("output", `${answers.join("\n")}\n${ending}`);
    assert.match(await text("findings"), /^left-hand.*stops part way/);
    await part("flushes").click();
    assert.match(await text("example-title"), /no answer is case 141$/);
    assert.equal(await text("expected"), run("mazejudge solve maze", probe).split("\n")[140]);
  }
});

test("a fault of form shows its line, and an unnamed one warns of the cases before", async (context) => {
  const { part, text, saved, drop } = await open(context, "push", "find");
  const output = run("mazejudge solve push", await saved("probe"));
  await drop("output", output.replace(/#\d+/g, "#1"));
  assert.deepEqual([await text("line-wanted"), await text("line-found")], ["Maze #2", "Maze #1"]);
  assert.ok(await part("failing").isHidden());
  await drop("output", output.replace(/(#[1-9]0\n)\S+/g, "$1nnnnnnnnnN"));
  assert.match(await text("findings"), /an earlier case is the cause/);
});

test("the end of a wrong program's output lacks its start", async (context) => {
  const { text, saved, paste } = await open(context, "maze", "find");
  const lines = mistaken("maze", "left-hand", await saved("probe")).split("\n");
  await paste("output", lines.slice(100).join("\n"));
  assert.match(await text("findings"), /^The start of the output may be missing/);
});

test("the verdict agrees with the answer that is shown", async (context) => {
  const { part, text, saved, drop, choose } = await open(context, "robot", "find");
  await drop("output", run("mazejudge solve robot", await saved("probe")).replaceAll("-1\n", ""));
  assert.match(await text("findings"), /printed nothing in case/);
  assert.equal(await text("expected"), "-1");
  await choose("push");
  await drop("output", run("mazejudge solve push", await saved("probe")).replaceAll("#", "# "));
  assert.deepEqual([await text("line-wanted"), await text("line-found")], ["Maze #1", "Maze # 1"]);
  assert.ok(await part("failing").isHidden());
});

test("a phone shows a Luogu case whole, and a wrong answer's verdict", async (context) => {
  const { part, settled } = await open(context, "robot", "find", PHONE);
  await part("source").selectOption("luogu");
  await part("answer").fill("999");
  await part("answer").press("Enter");
  await settled();
  const { y, height } = await part("findings").boundingBox();
  assert.ok(y >= 0 && y + height <= 720);
  assert.ok(await part("single").evaluate((box) => box.scrollHeight <= box.clientHeight));
});

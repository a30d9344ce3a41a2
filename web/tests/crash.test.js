// A program that crashes loses what waits in its buffer, so no case is named until it flushes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { open, PHONE, run } from "./support.js";

/** The file that a real program leaves, if it prints these answers and crashes at this case. */
function crashed(answers, number, flush = "") {
  const folder = mkdtempSync(join(tmpdir(), "crash-"));
  const [source, program, output] = ["a.cpp", "a", "out.txt"].map((name) => join(folder, name));
  writeFileSync(
    source,
    `#include <csignal>
    #include <cstdio>
    const char* answers[] = {${answers.map((answer) => JSON.stringify(answer))}};
    int main() {
      for (int number = 1; ; number++) {
        if (number == ${number}) raise(SIGSEGV);
        printf("%s", answers[number - 1]);
        ${flush}
      }
    }`,
  );
  execFileSync("c++", ["-o", program, source]);
  const file = openSync(output, "w");
  assert.equal(spawnSync(program, { stdio: ["ignore", file] }).signal, "SIGSEGV");
  closeSync(file);
  const written = readFileSync(output, "utf8");
  rmSync(folder, { recursive: true });
  return written;
}

for (const [puzzle, number, ending, screen] of [
  ["maze", 41, /(?<=\n)/, PHONE],
  ["push", 250, /(?<=\n\n)/, {}],
]) {
  test(`${puzzle}: a printf program that crashes is led to case ${number}`, async (context) => {
    const { part, text, saved, drop } = await open(context, puzzle, "find", screen);
    const answers = run(`mazejudge solve ${puzzle}`, await saved("probe")).split(ending);
    await drop("output", crashed(answers, number));
    assert.match(await text("findings"), /fflush\(stdout\).*flush=True/);
    assert.doesNotMatch(await text("findings"), /case \d|first case alone/);
    assert.ok(await part("failing").isHidden());

    await drop("output", crashed(answers, number, "fflush(stdout);"));
    await part("flushes").click();
    assert.match(await text("example-title"), new RegExp(`is case ${number}$`));
    await drop("output", crashed(answers, number));
    assert.ok(await part("failing").isHidden());
  });
}

test("an editor's or a shell's crash line is a crash", async (context) => {
  const { text, saved, drop } = await open(context, "maze", "find");
  const answers = run("mazejudge solve maze", await saved("probe")).split("\n");
  const forty = answers.slice(0, 40).join("\n");
  for (const output of [
    `${forty}\n\n--------------------------------\nProcess exited after 1.1 seconds with return value 3221225477\nPress any key to continue . . .`,
    `${forty}\n\nProcess returned -1073741819 (0xC0000005)   execution time : 0.8 s\n`,
    `${forty}\n\nProcess finished with exit code 139\n`,
    `ana@pc:~$ ./a < probe.in\n${forty}\nSegmentation fault (core dumped)\nana@pc:~$ `,
  ]) {
    await drop("output", output);
    assert.match(await text("findings"), /^The output stops part way, and reports a crash\D+40 of/);
  }
});

test("one answer and no more leads to case 2", async (context) => {
  const { part, text, saved, drop } = await open(context, "maze", "find");
  const [first] = run("mazejudge solve maze", await saved("probe")).split("\n");
  await drop("output", `${first}\n`);
  await part("flushes").click();
  assert.match(await text("example-title"), /is case 2$/);
});

// A right robot that recurses deeply, has a thread, and passes its input through a file.
const fs = require("node:fs");
const { Worker, isMainThread } = require("node:worker_threads");

const DOWN = [-1, 0, 1, 0];
const ACROSS = [0, 1, 0, -1];
const depth = (calls) => (calls ? depth(calls - 1) + 1 : 0);

function solve(grid, row, column, goalRow, goalColumn, facing) {
  const fits = (r, c) => [r - 1, r].every((y) => [c - 1, c].every((x) => grid[y]?.[x] === 0));
  const seen = new Set();
  const queue = [[row, column, facing, 0]];
  for (const [r, c, heading, time] of queue) {
    if (r === goalRow && c === goalColumn) return time;
    const state = (r * 64 + c) * 4 + heading;
    if (seen.has(state)) continue;
    seen.add(state);
    queue.push([r, c, (heading + 1) % 4, time + 1], [r, c, (heading + 3) % 4, time + 1]);
    for (let n = 1; n <= 3 && fits(r + n * DOWN[heading], c + n * ACROSS[heading]); n++)
      queue.push([r + n * DOWN[heading], c + n * ACROSS[heading], heading, time + 1]);
  }
  return -1;
}

if (isMainThread) {
  fs.writeFileSync("in.txt", fs.readFileSync("/dev/stdin"));
  if (depth(200000) === 200000) new Worker(__filename);
} else {
  const words = fs.readFileSync("in.txt", "utf8").split(/\s+/).reverse();
  const numbers = (length) => Array.from({ length }, () => Number(words.pop()));
  for (let [rows, columns] = numbers(2); rows > 0; [rows, columns] = numbers(2)) {
    const grid = Array.from({ length: rows }, () => numbers(columns));
    console.log(solve(grid, ...numbers(4), "nesw".indexOf(words.pop()[0])));
  }
}

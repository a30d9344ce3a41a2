// A recursive walker, with the wrong hand on the wall.
const words = require("fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean);
while (words.length > 0) {
  const [width, height] = words.splice(0, 2).map(Number);
  const cells = words.splice(0, height).join("");
  const [door, trophy, steps] = [cells.lastIndexOf("."), cells.indexOf("T"), [-width, 1, width, -1]];
  const distance = new Map(cells[door - width] === "#" ? [] : [[door, 0], [door - width, 1]]);
  for (const [at, far] of distance) {
    for (const to of steps.map((step) => at + step)) {
      if (at !== door && cells[to] !== "#" && !distance.has(to)) distance.set(to, far + 1);
    }
  }
  const walk = (at, facing) => {
    if (at === trophy || at === door) return at === door ? Infinity : 1;
    const way = [3, 0, 1, 2].map((turn) => (facing + turn) % 4).find((way) => cells[at + steps[way]] !== "#");
    return 1 + walk(at + steps[way], way);
  };
  const extra = distance.has(trophy) ? walk(door - width, 0) - distance.get(trophy) : "IMPOSIBLE";
  console.log(extra === Infinity ? "INF" : String(extra || "IGUAL"));
}

// Shows the chosen panel for the chosen puzzle.

import { part } from "./dom";
import { Find } from "./find";
import type { Puzzle } from "./jobs";
import { linked } from "./link";
import { Make } from "./make";
import { Watch } from "./watch";

const panels = {
  watch: new Watch(part(document, "watch")),
  find: new Find(part(document, "find")),
  make: new Make(part(document, "make")),
};
type Tab = keyof typeof panels;

const choices = part<HTMLFormElement>(document, "choices");
const [puzzleChoice, tabChoice] = ["puzzle", "tab"].map(
  (name) => choices.elements.namedItem(name) as RadioNodeList,
);
/** The puzzle that each panel was last set up for. */
const shown: Partial<Record<Tab, Puzzle>> = {};

function show(input?: string): void {
  const [puzzle, tab] = [puzzleChoice.value as Puzzle, tabChoice.value as Tab];
  document.body.dataset.puzzle = puzzle;
  for (const [name, panel] of Object.entries(panels)) panel.root.hidden = name !== tab;
  if (shown[tab] === puzzle && input === undefined) return;
  shown[tab] = puzzle;
  panels[tab].attempt(() => panels[tab].choose(puzzle, input));
}

function followLink(): void {
  const link = linked();
  if (link) [puzzleChoice.value, tabChoice.value] = [link.puzzle, "make"];
  show(link?.input);
}

choices.onchange = () => show();
addEventListener("hashchange", followLink);
// A file that misses its box would replace the page, and all that was typed.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
followLink();

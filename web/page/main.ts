// Shows the chosen tab for the chosen puzzle, in the chosen language.

import { part } from "./elements";
import { Find } from "./find";
import type { Puzzle } from "./jobs";
import { linked } from "./link";
import { Make } from "./make";
import { language, translate } from "./texts";
import { Watch } from "./watch";
import { settings, TABS, type Tab } from "./work";

const panels = { watch: new Watch(), find: new Find(), make: new Make() };
const choices = part<HTMLFormElement>(document, "choices");
const puzzleChoice = choices.elements.namedItem("puzzle") as RadioNodeList;
const tabChoice = choices.elements.namedItem("tab") as RadioNodeList;
const main = part(document, "main");
const languageChoice = part<HTMLSelectElement>(document, "language");

function draw(): void {
  const { puzzle, tab } = settings.value;
  puzzleChoice.value = puzzle;
  tabChoice.value = tab;
  languageChoice.value = language();
  main.style.minHeight = "";
  document.body.dataset.puzzle = puzzle;
  for (const name of TABS) panels[name].root.hidden = name !== tab;
  panels[tab].redraw();
}

function followLink(): void {
  const link = linked();
  if (link) settings.change({ puzzle: link.puzzle, tab: "make" });
  draw();
  if (!link) return;
  panels.make.open(link.input);
  // Or a reload would put the link's case over what was drawn since.
  history.replaceState(null, "", location.href.split("#")[0]);
}

choices.onchange = async ({ target }) => {
  if (target === languageChoice) {
    settings.change({ language: languageChoice.value });
    await translate();
  } else {
    settings.change({ puzzle: puzzleChoice.value as Puzzle, tab: tabChoice.value as Tab });
  }
  draw();
};
// A page that got shorter would scroll by itself, under the pointer. So a tab keeps the height that
// it has when it is touched.
addEventListener(
  "pointerdown",
  () => {
    main.style.minHeight = `${main.offsetHeight}px`;
  },
  { capture: true },
);
// A file that misses its box would replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}

const languages = await translate();
languageChoice.replaceChildren(...languages.map(([code, name]) => new Option(name, code)));
addEventListener("hashchange", followLink);
followLink();

// A case in a link. It lies after the `#`, which a browser sends to no server.

import { Refusal } from "./engine";
import { PUZZLES, type Puzzle } from "./jobs";
import { say } from "./texts";

/** Chat and mail programs cut longer links. The largest robot case of the judges still fits. */
const MAX_CHARACTERS = 2_600;
/** A sentence may end right after a link, or close a bracket there. */
const PUNCTUATION = /[.,;:!?)\]]$/;
const MAX_PUNCTUATION = 3;

/** A link may not hold these as they are, and no case has the second of each pair. */
const STAND_INS = [
  ["#", "x"],
  ["\n", "/"],
  [" ", "_"],
];

export function linkTo(puzzle: Puzzle, spaced: string): string {
  // A robot's cells need no blanks between them. A line of two numbers may be a header.
  const input = spaced.replace(/^[01]( [01]){2,}$/gm, (row) => row.replaceAll(" ", ""));
  if (input.length > MAX_CHARACTERS) {
    throw new Refusal({ message: say("page-link-too-long", { characters: MAX_CHARACTERS }) });
  }
  const text = STAND_INS.reduce((text, [plain, standIn]) => text.replaceAll(plain, standIn), input);
  return `${location.href.split("#")[0]}#${puzzle}=${text}`;
}

export function linked(): { puzzle: Puzzle; input: string } | undefined {
  // A case is in ASCII, so anything else belongs to the sentence around the link.
  const [hash] = unescaped(location.hash).split(/\P{ASCII}/u);
  const puzzle = PUZZLES.find((name) => hash.startsWith(`#${name}=`));
  if (!puzzle) return undefined;
  const text = hash.slice(`#${puzzle}=`.length);
  return {
    puzzle,
    input: STAND_INS.reduce((text, [plain, standIn]) => text.replaceAll(standIn, plain), text),
  };
}

/** Chat and mail programs escape a link's signs. One that is cut in an escape stays as it is. */
function unescaped(hash: string): string {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}

/** What a link's input may have been before a sentence added to it, the likeliest first. */
export function readings(input: string): string[] {
  const all = [input];
  while (all.length <= MAX_PUNCTUATION && PUNCTUATION.test(all[all.length - 1])) {
    all.push(input.slice(0, -all.length));
  }
  return all;
}

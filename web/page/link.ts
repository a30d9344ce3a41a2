// A case in a link. It lies after the `#`, which a browser sends to no server.

import { Refusal } from "./engine";
import { PUZZLES, type Puzzle } from "./jobs";
import { say } from "./texts";

/** Chat and mail programs cut longer links. */
const MOST_CHARACTERS = 2_000;

/** A link may not hold these as they are, and no case has the second of each pair. */
const STAND_INS = [
  ["#", "x"],
  ["\n", "/"],
  [" ", "_"],
];

export function linkTo(puzzle: Puzzle, input: string): string {
  if (input.length > MOST_CHARACTERS) {
    throw new Refusal({ message: say("page-link-too-long", { characters: MOST_CHARACTERS }) });
  }
  const text = STAND_INS.reduce((text, [plain, standIn]) => text.replaceAll(plain, standIn), input);
  return `${location.href.split("#")[0]}#${puzzle}=${text}`;
}

export function linked(): { puzzle: Puzzle; input: string } | undefined {
  const puzzle = PUZZLES.find((name) => location.hash.startsWith(`#${name}=`));
  if (!puzzle) return undefined;
  const text = location.hash.slice(`#${puzzle}=`.length);
  return {
    puzzle,
    input: STAND_INS.reduce((text, [plain, standIn]) => text.replaceAll(standIn, plain), text),
  };
}

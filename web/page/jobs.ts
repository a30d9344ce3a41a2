// The requests and replies of the WebAssembly module in ../src.

export const PUZZLES = ["maze", "push", "robot"] as const;
export type Puzzle = (typeof PUZZLES)[number];

/** A column, then a row. */
export type Place = [number, number];

export interface Fault {
  message: string;
  line: number | null;
}

export interface Actor {
  name: string;
  mark: string | null;
  /** A column, a row and quarter turns from north, for the start and each step. */
  poses: number[];
}

export interface Playback {
  width: number;
  height: number;
  walls: Place[];
  onCorners: boolean;
  barred: Place[];
  marks: { letter: string; name: string; at: Place }[];
  actors: Actor[];
  steps: string[];
  summary: string[];
}

export interface Report {
  isRight: boolean;
  verdict: string;
  claims: { id: string; certain: boolean; text: string }[];
  notes: string[];
  example: { input: string; expected: string; found: string | null; picture: string } | null;
}

export interface Recipe {
  width: number;
  height: number;
  family: string;
  verdict: string;
  seed: string;
}

export type Change =
  | { kind: "paint"; cells: Place[]; open: boolean }
  | { kind: "move"; from: Place; to: Place }
  | { kind: "turn" };

/** Each job's request and reply. */
export interface Jobs {
  about: [object, { families: string[]; verdicts: string[]; sides: [number, number] }];
  solve: [
    { input: string },
    { cases: { input: string; answer: string }[]; output: string; fault: Fault | null },
  ];
  play: [{ input: string; route?: string }, Playback];
  picture: [{ input: string }, string];
  probe: [object, { input: string; singles: string[]; mistakenOutput: string }];
  diagnose: [{ input: string; output: string }, Report];
  generate: [Recipe, { input: string; command: string }];
  edit: [{ input: string; change: Change }, string];
}

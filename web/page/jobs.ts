// The requests and replies of the WebAssembly module in ../src.

export const PUZZLES = ["maze", "push", "robot"] as const;
export type Puzzle = (typeof PUZZLES)[number];

export type Dialect = "uva" | "luogu";

/** What every request has. */
export interface Context {
  puzzle: Puzzle;
  language: string;
  dialect: Dialect;
}

/** A column, then a row. */
export type Place = [number, number];

export interface Fault {
  message: string;
  /** The line and the column in the input, from 1. */
  place?: [number, number] | null;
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
  answer: string;
  /** Where the illegal move of the visitor's own route starts. */
  fault: Place | null;
}

export interface Example {
  number: number;
  /** Whether the output stops before it. */
  isUnreached: boolean;
  input: string;
  expected: string;
  found: string | null;
  figures: { caption: string; svg: string }[];
}

export interface Report {
  isRight: boolean;
  /** Whether the output stops, and only a run that flushes can tell at which case. */
  asksForFlush?: boolean;
  verdict: string;
  claims: { id: string; certain: boolean; text: string }[];
  notes: string[];
  /** The first line whose form is wrong. */
  misprint: { wanted: string; found: string } | null;
  example: Example | null;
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
  play: [{ input: string; route?: { text: string; number: number } }, Playback];
  picture: [{ input: string }, string];
  probe: [object, { input: string; singles: string[]; mistakenOutput: string }];
  diagnose: [{ input: string; output: string; isProbe: boolean; isFlushed: boolean }, Report];
  /** For answers that each had a run of their own. */
  review: [{ input: string; answers: string[] }, Report];
  generate: [Recipe, string];
  /** The case in the chosen dialect, and the dialect that it came in. */
  tidy: [
    { input: string; recipe?: Recipe | null },
    { input: string; dialect: Dialect; command: string; warning: string },
  ];
  /** The input is null if nothing changed. */
  edit: [{ input: string; change: Change }, { input: string | null; refusal: string | null }];
  texts: [
    { wanted: string[] },
    { code: string; languages: [string, string][]; sentences: Record<string, string> },
  ];
}

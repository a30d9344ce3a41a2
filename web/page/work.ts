// All that the visitor has done, as plain data. The screen is drawn from it.

import { Choices } from "./choices";
import type { Dialect, Puzzle, Recipe } from "./jobs";
import type { History } from "./store";

export const TABS = ["watch", "find", "make"] as const;
export type Tab = (typeof TABS)[number];

interface Settings {
  puzzle: Puzzle;
  tab: Tab;
  /** Until one is chosen, the browser's. */
  language: string | null;
  /** The format that robot cases are made in. */
  dialect: Dialect;
}

/** What each tab holds for one puzzle. */
export interface Work {
  watch: {
    /** Null stands for the example. */
    input: string | null;
    chosen: number;
    /** The visitor's own, by the index of their case. */
    routes: Record<number, string>;
  };
  find: {
    source: "probe" | "luogu" | "own";
    /** An output is null until one is given, since an empty one means something. */
    probeOutput: string | null;
    input: string;
    ownOutput: string | null;
    /** The digest of an output whose run, the visitor says, flushed each answer. */
    flushed: string | null;
    /** For Luogu's cases: the answers so far, and the next as far as it is typed. */
    answers: string[];
    typed: string;
  };
  make: {
    recipe: Recipe;
    /** The form, if it has been changed since that recipe was used. */
    typed: Recipe | null;
    drawing: Drawing | null;
  };
}

export interface Drawing {
  input: string;
  /** What generated it, if it has not been changed since. */
  recipe: Recipe | null;
  /** A stroke keeps this, and with it the view. A new case gets another. */
  origin?: string;
}

export const EXAMPLES: Record<Puzzle, Recipe> = {
  maze: { width: 21, height: 13, family: "kruskal", verdict: "longer", seed: "4" },
  push: { width: 9, height: 7, family: "detours", verdict: "solvable", seed: "1" },
  robot: { width: 16, height: 11, family: "scatter", verdict: "solvable", seed: "2" },
};

export function freshWork(puzzle: Puzzle): Work {
  return {
    watch: { input: null, chosen: 0, routes: {} },
    find: {
      source: "probe",
      probeOutput: null,
      input: "",
      ownOutput: null,
      flushed: null,
      answers: [],
      typed: "",
    },
    make: { recipe: EXAMPLES[puzzle], typed: null, drawing: null },
  };
}

/** What the visitor has put into a tab's work, as one text. */
export const TEXTS: { [Name in Tab]: (work: Work[Name]) => string } = {
  watch: ({ input, routes }) => joined([input, ...Object.values(routes)]),
  find: ({ input, ownOutput, probeOutput, answers }) =>
    joined([input, ownOutput, probeOutput, ...answers]),
  make: ({ drawing }) => joined([drawing?.input]),
};

function joined(texts: (string | null | undefined)[]): string {
  return texts.flatMap((text) => text?.trim() || []).join("\n");
}

/** Whether two inputs differ at most in their white space, and so have the same cases. */
export function haveSameWords(one: string, other: string): boolean {
  const words = (text: string) => text.trim().replace(/\s+/g, " ");
  return words(one) === words(other);
}

export const settings = new Choices<Settings>("settings", {
  puzzle: "maze",
  tab: "watch",
  language: null,
  dialect: "uva",
});

/** What the first release stored for each tab. */
interface FirstWork {
  watch: { input: string | null; chosen: number; route: string };
  find: { isOwn: boolean; input: string; output: string; answers: string[] };
  make: { recipe: Recipe; drawing: Drawing | null; undo: Drawing[]; redo: Drawing[] };
}

type Upgrades = { [Name in Tab]: (old: FirstWork[Name]) => Partial<History<Partial<Work[Name]>>> };

export function upgrades(puzzle: Puzzle): Upgrades {
  const steps = (drawings: Drawing[]) => drawings.map((drawing) => JSON.stringify({ drawing }));
  const isLuogu = puzzle === "robot" && settings.value.dialect === "luogu";
  return {
    watch: ({ input, chosen, route }) => ({ now: { input, chosen, routes: { [chosen]: route } } }),
    find: ({ isOwn, input, output, answers }) => ({
      now: {
        source: isOwn ? "own" : isLuogu ? "luogu" : "probe",
        input,
        answers,
        [isOwn ? "ownOutput" : "probeOutput"]: output || null,
      },
    }),
    make: ({ recipe, drawing, undo, redo }) => ({
      now: { recipe, drawing },
      past: steps(undo),
      future: steps(redo),
    }),
  };
}

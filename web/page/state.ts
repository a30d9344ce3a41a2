// All that the visitor has done, as plain data. The screen is drawn from it, and a reload keeps it.

import type { Dialect, Puzzle, Recipe } from "./jobs";

export const TABS = ["watch", "find", "make"] as const;
export type Tab = (typeof TABS)[number];

export interface Settings {
  puzzle: Puzzle;
  tab: Tab;
  /** Until one is chosen, the browser's. */
  language: string | null;
  /** For the robot. */
  dialect: Dialect;
}

/** What each tab holds for one puzzle. An input of null stands for the example. */
export interface Work {
  watch: { input: string | null; chosen: number; route: string };
  find: { isOwn: boolean; input: string; output: string; answers: string[] };
  make: { recipe: Recipe; drawing: Drawing | null; undo: Drawing[]; redo: Drawing[] };
}

export interface Drawing {
  input: string;
  /** What generated it, if it has not been changed since. */
  recipe: Recipe | null;
}

export const EXAMPLES: Record<Puzzle, Recipe> = {
  maze: { width: 21, height: 13, family: "kruskal", verdict: "longer", seed: "4" },
  push: { width: 9, height: 7, family: "detours", verdict: "solvable", seed: "1" },
  robot: { width: 16, height: 11, family: "scatter", verdict: "solvable", seed: "2" },
};

export function freshWork(puzzle: Puzzle): Work {
  return {
    watch: { input: null, chosen: 0, route: "" },
    find: { isOwn: false, input: "", output: "", answers: [] },
    make: { recipe: EXAMPLES[puzzle], drawing: null, undo: [], redo: [] },
  };
}

/** A value under a key of its own, so that one which is too large to store loses no other. */
export class Stored<Value extends object> {
  readonly value: Value;
  private readonly key: string;

  constructor(name: string, fresh: Value) {
    this.key = `mazejudge/1/${name}`;
    try {
      this.value = { ...fresh, ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch {
      this.value = fresh;
    }
  }

  /** Gives whether the browser kept it. */
  change(change: Partial<Value>): boolean {
    Object.assign(this.value, change);
    try {
      localStorage.setItem(this.key, JSON.stringify(this.value));
      return true;
    } catch {
      return false;
    }
  }
}

export const settings = new Stored<Settings>("settings", {
  puzzle: "maze",
  tab: "watch",
  language: null,
  dialect: "uva",
});

// Solve and watch.

import { Panel } from "./dom";
import { Engine } from "./engine";
import type { Puzzle, Recipe } from "./jobs";
import { Player } from "./player";

export const EXAMPLES: Record<Puzzle, Recipe> = {
  maze: { width: 21, height: 13, family: "kruskal", verdict: "longer", seed: "4" },
  push: { width: 9, height: 7, family: "detours", verdict: "solvable", seed: "1" },
  robot: { width: 16, height: 11, family: "scatter", verdict: "solvable", seed: "2" },
};

export class Watch extends Panel {
  private readonly engine = new Engine();
  private readonly player = new Player(this.part("player"));
  private readonly input = this.textBox("input", () => this.solve());
  private readonly list = this.part<HTMLSelectElement>("cases");
  private readonly route = this.part<HTMLInputElement>("route");
  private cases: string[] = [];
  private output = "";
  private example = "";

  constructor(root: HTMLElement) {
    super(root);
    this.list.onchange = () => {
      this.route.value = "";
      this.attempt(() => this.play());
    };
    this.route.oninput = () => this.attempt(() => this.play());
    this.offer(
      "output",
      () => `${this.engine.puzzle}.out`,
      () => this.output,
    );
  }

  /** What the visitor typed stays, since it may be meant for the new puzzle. */
  async choose(puzzle: Puzzle): Promise<void> {
    this.engine.cancel();
    this.engine.puzzle = puzzle;
    this.route.value = "";
    if (this.input.value === this.example) {
      this.input.value = this.example = (await this.engine.run("generate", EXAMPLES[puzzle])).input;
    }
    await this.solve();
  }

  private async solve(): Promise<void> {
    this.engine.cancel();
    const { cases, output, fault } = await this.engine.run("solve", { input: this.input.value });
    [this.cases, this.output] = [cases.map(({ input }) => input), output];
    this.list.replaceChildren(
      ...cases.map(({ answer }, index) => new Option(`Case ${index + 1}: ${answer}`)),
    );
    this.list.size = Math.max(2, Math.min(6, cases.length));
    this.list.selectedIndex = 0;
    this.part("player").hidden = this.part("answers").hidden = cases.length === 0;
    this.showFault(fault);
    if (cases.length) await this.play();
  }

  private async play(): Promise<void> {
    const request = {
      input: this.cases[this.list.selectedIndex],
      route: this.route.value.trim() || undefined,
    };
    this.player.load(await this.engine.run("play", request));
  }
}

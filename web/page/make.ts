// Make cases.

import { asPng, download, Panel } from "./dom";
import { Editor } from "./editor";
import { Engine } from "./engine";
import type { Change, Puzzle } from "./jobs";
import { linkTo } from "./link";
import { Player } from "./player";
import { EXAMPLES } from "./watch";

const FIELDS = ["width", "height", "family", "verdict", "seed"] as const;

export class Make extends Panel {
  private readonly engine = new Engine();
  private readonly player = new Player(this.part("player"));
  /** Each puzzle's cases so far, the one in view last. */
  private readonly history: Record<Puzzle, string[]> = { maze: [], push: [], robot: [] };
  private readonly changes: Change[] = [];

  constructor(root: HTMLElement) {
    super(root);
    new Editor(this.player, (change) => this.change(change));
    this.part("recipe").onsubmit = (event) => {
      event.preventDefault();
      this.attempt(() => this.generate());
    };
    this.onClick("another", () => {
      this.field("seed").value = String(Math.floor(Math.random() * 1e6));
      return this.generate();
    });
    this.onClick("undo", () => {
      this.history[this.engine.puzzle].pop();
      return this.show();
    });
    this.part("turn").onclick = () => this.change({ kind: "turn" });
    const fileName = (ending: string) => () => `${this.engine.puzzle}.${ending}`;
    const picture = () => this.engine.run("picture", { input: this.input });
    this.offer("input", fileName("in"), () => this.input);
    this.offer(
      "output",
      fileName("out"),
      async () => (await this.engine.run("solve", { input: this.input })).output,
    );
    this.onClick("copy-picture", async () =>
      this.copy("copy-picture", await asPng(await picture())),
    );
    this.onClick("save-picture", async () =>
      download(fileName("svg")(), new Blob([await picture()])),
    );
    this.onClick("copy-link", () =>
      this.copy(
        "copy-link",
        new Blob([linkTo(this.engine.puzzle, this.input)], { type: "text/plain" }),
      ),
    );
  }

  /** `linked` is a case that came in a link. */
  async choose(puzzle: Puzzle, linked?: string): Promise<void> {
    this.engine.cancel();
    this.engine.puzzle = puzzle;
    const { families, verdicts, sides } = await this.engine.run("about", {});
    for (const [name, choices] of Object.entries({ family: families, verdict: verdicts })) {
      this.field(name).replaceChildren(
        new Option("any", ""),
        ...choices.map((choice) => new Option(choice)),
      );
    }
    for (const name of ["width", "height"])
      Object.assign(this.field(name), { min: sides[0], max: sides[1] });
    for (const name of FIELDS) this.field(name).value = String(EXAMPLES[puzzle][name]);
    if (linked !== undefined) await this.show(linked);
    else await (this.history[puzzle].length ? this.show() : this.generate());
  }

  private get input(): string {
    return this.history[this.engine.puzzle].at(-1) ?? "";
  }

  private field(name: string): HTMLInputElement {
    return this.part(name);
  }

  private async generate(): Promise<void> {
    const [width, height, family, verdict, seed] = FIELDS.map((name) => this.field(name).value);
    const recipe = { width: Number(width), height: Number(height), family, verdict, seed };
    const { input, command } = await this.engine.run("generate", recipe);
    await this.show(input);
    this.part("command").textContent = command;
  }

  /** Changes wait their turn, since each starts from the case that the last one made. */
  private change(change: Change): void {
    if (this.changes.push(change) > 1) return;
    this.attempt(async () => {
      try {
        let input = this.input;
        while (this.changes.length) {
          input = await this.engine.run("edit", { input, change: this.changes[0] });
          if (this.changes.length === 1) await this.show(input);
          this.changes.shift();
        }
      } finally {
        this.changes.length = 0;
      }
    });
  }

  private async show(input = this.input): Promise<void> {
    const playback = await this.engine.run("play", { input });
    const history = this.history[this.engine.puzzle];
    if (input !== this.input) history.push(input);
    // The marks stay where they start, so that they can be dragged.
    const actors = playback.actors.map((actor) => ({ ...actor, mark: null }));
    this.player.load({ ...playback, actors });
    this.part("text").textContent = input;
    this.part("command").textContent = "";
    this.part<HTMLButtonElement>("undo").disabled = history.length < 2;
  }
}

// Make cases.

import { Editor, type Strokes } from "./editor";
import { fill } from "./elements";
import { Refusal } from "./engine";
import { asPng, download } from "./files";
import type { Change, Dialect, Recipe } from "./jobs";
import { linkTo } from "./link";
import { Panel } from "./panel";
import { Player } from "./player";
import { type Drawing, EXAMPLES, settings, type Work } from "./state";
import { say } from "./texts";

const FIELDS = ["width", "height", "family", "verdict", "seed"] as const;
/** Older drawings are forgotten, so that the browser has room to keep the rest. */
const UNDO_CHARACTERS = 1_000_000;

export class Make extends Panel<"make"> implements Strokes {
  private readonly player = new Player(this.part("player"));
  /** The state before the stroke that is under way. */
  private beforeStroke?: Work["make"];
  /** Counts the new cases, each of which is shown whole. */
  private generation = 0;
  /** The puzzle and language that the lists are for. */
  private listed = "";

  constructor() {
    super("make");
    new Editor(this.player, this);
    const form = this.part("recipe");
    form.oninput = () => this.change({ recipe: this.typedRecipe() });
    form.onsubmit = (event) => {
      event.preventDefault();
      this.act("another", () => this.generate(this.state.recipe));
    };
    this.onClick("another", () =>
      this.generate({ ...this.state.recipe, seed: String(Math.floor(Math.random() * 1e6)) }),
    );
    this.part("dialect").onchange = () => {
      settings.change({ dialect: this.field("dialect").value as Dialect });
      this.redraw();
    };
    this.onClick("undo", () => this.travel("undo", "redo"));
    this.onClick("redo", () => this.travel("redo", "undo"));
    this.part("turn").onclick = () => this.stroke({ kind: "turn" }, true);
    addEventListener("keydown", (event) => this.shortcut(event));
    this.offerFiles();
  }

  /** Takes the case of a link. What was drawn before can be had back by Undo. */
  open(linked: string): void {
    this.act("tools", async () => {
      const { input, dialect } = await this.run("tidy", { input: linked }).catch((error) => {
        throw error instanceof Refusal ? new Refusal({ message: say("page-link-cut") }) : error;
      });
      if (this.context.puzzle === "robot") settings.change({ dialect });
      this.generation++;
      this.replace({ input, recipe: null });
    });
  }

  stroke(change: Change, isFirst: boolean): void {
    this.act("transport", async () => {
      const drawing = await this.drawing();
      if (isFirst) this.beforeStroke = { ...this.state, drawing };
      const { input, refusal } = await this.run("edit", { input: drawing.input, change });
      if (input !== null) this.replace({ input, recipe: null }, this.beforeStroke);
      if (refusal) throw new Refusal({ message: refusal });
    });
  }

  cancelStroke(): void {
    this.act("transport", () => this.beforeStroke && this.change(this.beforeStroke));
  }

  protected override startAgain(): Promise<void> {
    return this.generate(EXAMPLES[this.context.puzzle]);
  }

  protected async draw(): Promise<void> {
    await this.drawRecipe();
    const { drawing, undo, redo } = this.state;
    const recipe = drawing ? drawing.recipe : EXAMPLES[this.context.puzzle];
    const { input, command, warning } = await this.ask("tidy", {
      input: (await this.drawing()).input,
      recipe,
    });
    const playback = await this.ask("play", { input });
    // The marks stay where they start, so that they can be dragged.
    const actors = playback.actors.map((actor) => ({ ...actor, mark: null }));
    this.player.load({ ...playback, actors }, `${this.context.puzzle} ${this.generation}`);
    this.part("text").textContent = input;
    this.part("command").textContent = command;
    this.part("warning").textContent = warning;
    this.part<HTMLButtonElement>("undo").disabled = undo.length === 0;
    this.part<HTMLButtonElement>("redo").disabled = redo.length === 0;
  }

  private async drawRecipe(): Promise<void> {
    const { puzzle, language, dialect } = this.context;
    if (this.listed !== puzzle + language) {
      const { families, verdicts, sides } = await this.ask("about", {});
      for (const [name, choices] of Object.entries({ family: families, verdict: verdicts }))
        this.field(name).replaceChildren(
          new Option(say("page-any"), ""),
          ...choices.map((choice) => new Option(choice)),
        );
      for (const name of ["width", "height"])
        Object.assign(this.field(name), { min: sides[0], max: sides[1] });
      this.listed = puzzle + language;
    }
    for (const name of FIELDS) fill(this.field(name), String(this.state.recipe[name] || ""));
    this.field("dialect").value = dialect;
  }

  private field(name: string): HTMLInputElement {
    return this.part(name);
  }

  private typedRecipe(): Recipe {
    const [width, height, family, verdict, seed] = FIELDS.map((name) => this.field(name).value);
    const side = (text: string) => Math.max(0, Math.min(1e6, Math.trunc(Number(text))));
    return { width: side(width), height: side(height), family, verdict, seed };
  }

  private async drawing(): Promise<Drawing> {
    const recipe = EXAMPLES[this.context.puzzle];
    return this.state.drawing ?? { input: await this.run("generate", recipe), recipe };
  }

  private async generate(recipe: Recipe): Promise<void> {
    const input = await this.run("generate", recipe);
    this.generation++;
    this.change({ recipe });
    this.replace({ input, recipe });
  }

  /** One step for Undo, which leads back to `before`. */
  private replace(drawing: Drawing, before = this.state): void {
    const undo = [...before.undo, ...(before.drawing ? [before.drawing] : [])];
    let room = UNDO_CHARACTERS;
    const forgotten = undo.findLastIndex(({ input }) => {
      room -= input.length;
      return room < 0;
    });
    this.change({ drawing, undo: undo.slice(forgotten + 1), redo: [] });
  }

  private travel(from: "undo" | "redo", to: "undo" | "redo"): void {
    const [drawing, { state }] = [this.state[from].at(-1), this];
    if (drawing)
      this.change({
        drawing,
        [from]: state[from].slice(0, -1),
        [to]: [...state[to], state.drawing],
      });
  }

  private shortcut(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isTyping = (event.target as Element).matches(
      "textarea, input:not([type=range], [type=radio])",
    );
    if (this.root.hidden || isTyping || !["z", "y"].includes(key)) return;
    event.preventDefault();
    const isRedo = key === "y" || event.shiftKey;
    this.act("tools", () => (isRedo ? this.travel("redo", "undo") : this.travel("undo", "redo")));
  }

  private offerFiles(): void {
    const file = (ending: string) => () => `${this.context.puzzle}.${ending}`;
    const input = async () =>
      (await this.run("tidy", { input: (await this.drawing()).input })).input;
    const picture = async () => this.run("picture", { input: await input() });
    this.offer("input", file("in"), input);
    this.offer(
      "output",
      file("out"),
      async () => (await this.run("solve", { input: await input() })).output,
    );
    this.onClick("copy-picture", async () =>
      this.copy("copy-picture", await asPng(await picture())),
    );
    this.onClick("save-picture", async () => download(file("svg")(), await picture()));
    this.onClick("copy-link", async () => {
      const isCopied = await this.copy("copy-link", linkTo(this.context.puzzle, await input()));
      if (isCopied && location.protocol === "file:") this.tell("copy-link", say("page-link-local"));
    });
  }
}

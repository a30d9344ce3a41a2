// Make cases.

import { Editor, type Strokes } from "./editor";
import { fill } from "./elements";
import { Refusal } from "./engine";
import { asPng, download } from "./files";
import type { Change, Dialect, Jobs, Recipe } from "./jobs";
import { linkTo, readings } from "./link";
import { tell } from "./notice";
import { Panel } from "./panel";
import { Player } from "./player";
import { say } from "./texts";
import { digest } from "./views";
import { type Drawing, EXAMPLES, settings } from "./work";

const FIELDS = ["width", "height", "family", "verdict", "seed"] as const;

export class Make extends Panel<"make"> implements Strokes {
  private readonly player = new Player(this.part("player"));
  /** Counts the strokes, as all the changes of one are undone together. */
  private strokes = 0;
  /** The puzzle and language that the lists are for. */
  private listed = "";

  constructor() {
    super("make");
    new Editor(this.player, this);
    const form = this.part("recipe");
    form.oninput = () => this.change({ typed: this.typedRecipe() });
    form.onsubmit = (event) => {
      event.preventDefault();
      this.act(() => this.generate(this.recipe));
    };
    this.onOneClick("another", () =>
      this.generate({ ...this.recipe, seed: String(Math.floor(Math.random() * 1e6)) }),
    );
    this.part("dialect").onchange = () => {
      settings.change({ dialect: this.field("dialect").value as Dialect });
      this.redraw();
    };
    this.part("turn").onclick = () => this.stroke({ kind: "turn" }, true);
    this.onDrop((input) => this.act(async () => this.take(await this.run("tidy", { input }))));
    this.offerFiles();
  }

  /** What the form shows. */
  private get recipe(): Recipe {
    return this.state.typed ?? this.state.recipe;
  }

  /** Takes the case of a link. What was drawn before can be had back by Undo. */
  open(linked: string): void {
    this.act(async () => this.take(await this.readLink(linked)));
  }

  private take({ input, dialect }: Jobs["tidy"][1]): void {
    if (this.context.puzzle === "robot") settings.change({ dialect });
    this.step({ drawing: { input, recipe: null, origin: digest(input) } });
  }

  private async readLink(linked: string): Promise<Jobs["tidy"][1]> {
    for (const input of readings(linked)) {
      try {
        return await this.run("tidy", { input });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    throw new Refusal({ message: say("page-link-cut") });
  }

  stroke(change: Change, isFirst: boolean): void {
    this.act(async () => {
      if (isFirst) this.strokes++;
      const drawing = await this.drawing();
      const { input, refusal } = await this.run("edit", { input: drawing.input, change });
      if (input !== null)
        this.step({ drawing: { ...drawing, input, recipe: null } }, `stroke ${this.strokes}`);
      if (refusal) throw new Refusal({ message: refusal });
    });
  }

  cancelStroke(): void {
    this.act(() => {
      this.store.retract(`stroke ${this.strokes}`);
      this.redraw();
    });
  }

  protected override startAgain(): Promise<void> {
    return this.generate(EXAMPLES[this.context.puzzle]);
  }

  protected async draw(): Promise<void> {
    await this.drawRecipe();
    const { input: drawn, recipe, origin } = await this.drawing();
    const { input, command, warning } = await this.ask("tidy", { input: drawn, recipe });
    const playback = await this.ask("play", { input });
    // The marks stay where they start, so that they can be dragged.
    const actors = playback.actors.map((actor) => ({ ...actor, mark: null }));
    this.player.load({ ...playback, actors }, `make ${this.context.puzzle} ${origin}`);
    this.part("text").textContent = input;
    this.part("command").textContent = command;
    this.part("warning").textContent = warning;
  }

  private async drawRecipe(): Promise<void> {
    const { puzzle, language, dialect } = this.context;
    if (this.listed !== puzzle + language) {
      const { families, verdicts, sides } = await this.ask("about", {});
      for (const [name, choices] of Object.entries({ family: families, verdict: verdicts })) {
        const options = choices.map((choice) => new Option(say(`page-${name}-${choice}`), choice));
        this.field(name).replaceChildren(new Option(say("page-any"), ""), ...options);
      }
      for (const name of ["width", "height"])
        Object.assign(this.field(name), { min: sides[0], max: sides[1] });
      this.listed = puzzle + language;
    }
    for (const name of FIELDS) fill(this.field(name), String(this.recipe[name] || ""));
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
    // So that Undo brings back the old recipe with the old case.
    this.store.change({ typed: null });
    this.step({ recipe, drawing: { input, recipe, origin: digest(input) } });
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
      if (isCopied && location.protocol === "file:") tell(say("page-link-local"));
    });
  }
}

// Find my bug.

import { element, fill, paragraphs } from "./elements";
import { Engine, Refusal } from "./engine";
import { svgImage } from "./files";
import type { Example, Jobs, Puzzle, Report } from "./jobs";
import { Panel } from "./panel";
import { Player } from "./player";
import { settings } from "./state";
import { say } from "./texts";

type Probe = Jobs["probe"][1];

/** A picture is scrolled, and not shrunk further, so that its words can be read. */
const LEAST_SCALE = 0.75;

export class Find extends Panel<"find"> {
  private readonly player = new Player(this.part("player"));
  private readonly input = this.textBox("input", (input) => this.change({ input }));
  private readonly output = this.textBox("output", (output) => this.submit(output));
  private readonly source = this.part<HTMLSelectElement>("source");
  /** A probe takes a moment to make, so it is made once, and never cancelled. */
  private readonly prober = new Engine();
  private readonly probes: Partial<Record<Puzzle, Promise<Probe>>> = {};
  private wantsToSeeReport = false;

  constructor() {
    super("find");
    const shown = (name: string) => () => this.part(name).textContent ?? "";
    this.offer(
      "probe",
      () => "probe.in",
      async () => (await this.probe()).input,
    );
    this.offer("single", () => `case-${this.state.answers.length + 1}.in`, shown("single"));
    this.offer("example", () => "failing.in", shown("example"));
    this.source.onchange = () => {
      const { value } = this.source;
      if (value !== "own" && this.context.puzzle === "robot")
        settings.change({ dialect: value === "luogu" ? "luogu" : "uva" });
      this.change({ isOwn: value === "own" });
    };
    // A new output replaces the old one.
    this.output.addEventListener(
      "paste",
      (event) => event.defaultPrevented || this.output.select(),
    );
    this.onClick("try", async () => this.submit((await this.probe()).mistakenOutput));
    this.onClick("undo", () => this.change({ answers: this.state.answers.slice(0, -1) }));
    this.onClick("crash", () => this.answer("crash"));
    this.part("next").onsubmit = (event) => {
      event.preventDefault();
      const box = this.part<HTMLInputElement>("answer");
      if (!/^\S+$/.test(box.value.trim())) return this.tell("crash", say("page-one-word"));
      this.answer(box.value.trim());
      box.value = "";
    };
  }

  private get mode(): "probe" | "luogu" | "own" {
    return this.state.isOwn ? "own" : this.context.dialect === "luogu" ? "luogu" : "probe";
  }

  /** The visitor's own input stays, as the next program is run on it too. */
  protected override async startAgain(): Promise<void> {
    const { output, input } = this.state;
    this.change(
      this.mode === "luogu" ? { answers: [] } : { output: "", input: output ? input : "" },
    );
  }

  private probe(): Promise<Probe> {
    const { puzzle } = this.context;
    this.probes[puzzle] ??= this.prober.run("probe", {}, this.context);
    return this.probes[puzzle];
  }

  private submit(output: string): void {
    this.wantsToSeeReport = Math.abs(output.length - this.state.output.length) > 1;
    this.change({ output });
  }

  private answer(word: string): void {
    this.change({ answers: [...this.state.answers, word] });
  }

  protected async draw(): Promise<void> {
    const { mode, state } = this;
    const luogu = this.part<HTMLOptionElement>("luogu");
    luogu.hidden = luogu.disabled = this.context.puzzle !== "robot";
    this.root.dataset.source = this.source.value = mode;
    fill(this.input, state.input);
    fill(this.output, state.output);
    this.part("try").hidden = mode !== "probe" || state.output !== "";
    this.part("report").hidden = true;

    const probe = mode === "own" ? undefined : await this.probe();
    if (state !== this.state || mode !== this.mode) return;
    let [input, output] = [probe?.input ?? state.input, state.output];
    if (probe && mode === "luogu") {
      input = probe.singles.slice(0, state.answers.length).join("");
      output = state.answers.map((answer) => `${answer}\n`).join("");
      this.drawSingle(probe.singles);
    }
    if (output && !input.trim()) throw new Refusal({ message: say("page-needs-input") });
    if (output)
      await this.drawReport(await this.ask("diagnose", { input, output, isProbe: mode !== "own" }));
  }

  private drawSingle(singles: string[]): void {
    const [done, cases] = [this.state.answers.length, singles.length];
    this.part("progress").textContent =
      done < cases
        ? say("page-case-of", { number: done + 1, cases })
        : say("page-all-done", { cases });
    this.part("single").textContent = singles[done] ?? "";
    this.part("ask").hidden = this.part("next").hidden = done >= cases;
    this.part<HTMLButtonElement>("undo").disabled = done === 0;
  }

  private async drawReport({ isRight, verdict, claims, notes, example }: Report): Promise<void> {
    const card = (text: string, className: string) => {
      const box = element("div", "", className);
      box.append(...paragraphs(text));
      return box;
    };
    if (example) await this.drawExample(example);
    this.part("failing").hidden = !example;
    this.part("findings").replaceChildren(
      ...claims.map(({ text, certain }) => card(text, certain ? "claim" : "claim suspect")),
      card(verdict, isRight ? "right" : "wrong"),
      ...notes.flatMap(paragraphs),
    );
    this.part("report").hidden = false;
    if (this.wantsToSeeReport) this.part("findings").scrollIntoView({ block: "nearest" });
    this.wantsToSeeReport = false;
  }

  private async drawExample({ number, input, expected, found, pictures }: Example): Promise<void> {
    const images = await Promise.all(pictures.map(svgImage));
    this.player.load(await this.ask("play", { input, route: found || undefined }), input);
    for (const image of images) {
      image.alt = say("page-picture-label");
      image.style.minWidth = `${LEAST_SCALE * Math.min(image.naturalWidth, 800)}px`;
    }
    this.part("example-title").textContent = say("page-smallest-case", { number });
    this.part("example").textContent = input;
    this.part("expected").textContent = expected;
    this.part("found").textContent = found || say("page-no-answer");
    this.part("pictures").replaceChildren(...images);
  }
}

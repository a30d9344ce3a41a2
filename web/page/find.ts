// Find my bug.

import { fill } from "./elements";
import { Engine, Refusal } from "./engine";
import type { Jobs, Puzzle, Report } from "./jobs";
import { tell } from "./notice";
import { Panel } from "./panel";
import { Player } from "./player";
import { drawExample, drawFindings } from "./report";
import { say } from "./texts";
import { digest } from "./views";
import { haveSameWords, type Work } from "./work";

type Probe = Jobs["probe"][1];

/** The buttons for a run with no answer. Each name is also the word that stands for such a run. */
const NO_ANSWERS = ["crash", "hang", "nothing"];

export class Find extends Panel<"find"> {
  private readonly player = new Player(this.part("player"));
  private readonly input = this.textBox("input", (input, run) => this.setInput(input, run));
  private readonly output = this.textBox("output", (output, run) => this.setOutput(output, run));
  private readonly source = this.part<HTMLSelectElement>("source");
  private readonly typed = this.part<HTMLInputElement>("answer");
  /** A probe takes a moment to make, so it is made once, and never cancelled. */
  private readonly prober = new Engine();
  private readonly probes: Partial<Record<Puzzle, Promise<Probe>>> = {};
  /** The report that is on the screen. */
  private report?: Report;
  private wantsToSeeReport = false;
  /** Whether the next paste or file goes after the output, and not in its place. */
  private isAdding = false;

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
    this.source.onchange = () =>
      this.change({ source: this.source.value as Work["find"]["source"] });
    this.output.addEventListener("paste", (event) => this.beforePaste(event));
    this.onDrop((output) => this.state.source === "luogu" || this.setOutput(output));
    this.onOneClick("add", () => this.setAdding(!this.isAdding));
    this.onOneClick("try", async () => {
      this.setAdding(false);
      this.setOutput((await this.probe()).mistakenOutput);
    });
    this.onOneClick("flushes", () => {
      this.wantsToSeeReport = true;
      this.step({ flushed: digest(this.state[this.outputName] ?? "") });
    });

    this.typed.oninput = () => {
      this.store.change({ typed: this.typed.value });
      this.drawStore();
    };
    this.onOneClick("next", () => this.answer(this.typed.value.trim()));
    for (const word of NO_ANSWERS) this.onOneClick(word, () => this.answer(word));
    this.onOneClick("take-back", () => this.step({ answers: this.state.answers.slice(0, -1) }));
  }

  private get outputName(): "ownOutput" | "probeOutput" {
    return this.state.source === "own" ? "ownOutput" : "probeOutput";
  }

  /** The visitor's own input stays at first, as the next program is run on it too. */
  protected override async startAgain(): Promise<void> {
    const { source, ownOutput } = this.state;
    if (source === "luogu") this.step({ answers: [], typed: "" });
    else if (source === "own" && ownOutput === null) this.step({ input: "" });
    else this.step({ [this.outputName]: null });
  }

  private probe(): Promise<Probe> {
    const { puzzle } = this.context;
    this.probes[puzzle] ??= this.prober.run("probe", {}, this.context);
    return this.probes[puzzle];
  }

  /** An output goes with the input that it was judged against. One that still waits for its input stays. */
  private setInput(input: string, run?: string): void {
    const isOutdated = this.report && !haveSameWords(input, this.state.input);
    this.step(isOutdated ? { input, ownOutput: null } : { input }, run);
  }

  private setOutput(given: string, run?: string): void {
    const isTyped = run !== undefined;
    const before = this.isAdding && !isTyped ? this.state[this.outputName]?.trimEnd() : "";
    const output = before ? `${before}\n${given}` : given;
    this.wantsToSeeReport = !isTyped;
    this.step({ [this.outputName]: isTyped && !output ? null : output, flushed: null }, run);
  }

  private setAdding(isAdding: boolean): void {
    this.isAdding = isAdding;
    this.part("add").ariaPressed = String(isAdding);
    this.part("adding").hidden = !isAdding;
    if (isAdding) this.output.focus();
  }

  /** A paste takes the place of all that the box shows. */
  private beforePaste(event: ClipboardEvent): void {
    if (event.defaultPrevented) return;
    // The browser tells of no input when there is nothing to paste.
    if (event.clipboardData?.getData("text")) this.output.select();
    else this.setOutput("");
  }

  private answer(word: string): void {
    if (!/^\S+$/.test(word)) {
      tell(say("page-one-word"));
      return;
    }
    this.typed.value = "";
    this.wantsToSeeReport = true;
    this.step({ answers: [...this.state.answers, word], typed: "" });
  }

  protected async draw(): Promise<void> {
    const { source, input, typed } = this.state;
    const output = this.state[this.outputName];
    const luogu = this.part<HTMLOptionElement>("luogu");
    luogu.hidden = luogu.disabled = this.context.puzzle !== "robot";
    this.root.dataset.source = this.source.value = source;
    fill(this.input, input);
    fill(this.output, output ?? "");
    fill(this.typed, typed);
    this.setAdding(false);
    this.part<HTMLButtonElement>("add").disabled = !output;
    this.part("report").hidden = true;
    this.part("is-example").hidden = true;
    this.report = undefined;

    const report = await (source === "luogu" ? this.reviewAnswers() : this.diagnose(output));
    if (report) await this.drawReport(report);
  }

  private async diagnose(output: string | null): Promise<Report | undefined> {
    const isProbe = this.state.source === "probe";
    const probe = isProbe ? this.unlessStale(await this.probe()) : undefined;
    const { input } = probe ?? this.state;
    if (output === null) {
      const fault = !isProbe && input.trim() && (await this.ask("solve", { input })).fault;
      if (fault) throw new Refusal(fault);
      return undefined;
    }
    if (!input.trim()) throw new Refusal({ message: say("page-needs-input") });
    this.part("is-example").hidden = output !== probe?.mistakenOutput;
    const isFlushed = this.state.flushed === digest(output);
    return this.ask("diagnose", { input, output, isProbe, isFlushed });
  }

  private async reviewAnswers(): Promise<Report | undefined> {
    const { singles } = this.unlessStale(await this.probe());
    const { answers } = this.state;
    const cases = singles.length;
    const isDone = answers.length >= cases;
    this.part("progress").textContent = isDone
      ? say("page-all-done", { cases })
      : say("page-case-of", { number: answers.length + 1, cases });
    this.part("single").textContent = singles[answers.length] ?? "";
    this.part<HTMLFieldSetElement>("ask").disabled = isDone;
    this.part<HTMLButtonElement>("take-back").disabled = answers.length === 0;
    if (!answers.length) return undefined;
    const input = singles.slice(0, answers.length).join("");
    const report = await this.ask("review", { input, answers });
    // The page scrolls away from the next case only for news.
    this.wantsToSeeReport &&= report.example?.number === answers.length;
    return report;
  }

  private async drawReport(report: Report): Promise<void> {
    if (report.example) {
      const { input, found, number } = report.example;
      const route = found ? { text: found, number } : undefined;
      this.player.load(await this.ask("play", { input, route }), `find ${digest(input)}`);
      this.unlessStale(await drawExample(this.root, report.example));
    }
    drawFindings(this.root, report);
    this.report = report;
    this.part("report").hidden = false;
    if (this.wantsToSeeReport) this.part("findings").scrollIntoView({ block: "nearest" });
    this.wantsToSeeReport = false;
  }
}

// Find my bug.

import { element, Panel, svgAddress } from "./dom";
import { Engine, Refusal } from "./engine";
import type { Jobs, Puzzle, Report } from "./jobs";
import { Player } from "./player";

export class Find extends Panel {
  private readonly engine = new Engine();
  /** The probe takes a moment to make, and no newer job may cancel it. */
  private readonly prober = new Engine();
  private readonly player = new Player(this.part("player"));
  private readonly input = this.textBox("input", () => this.diagnose());
  private readonly output = this.textBox("output", () => this.diagnose());
  private readonly source = this.part<HTMLSelectElement>("source");
  private readonly probes: Partial<Record<Puzzle, Promise<Jobs["probe"][1]>>> = {};
  /** A Luogu program's answers so far, one for each case. */
  private readonly answers: string[] = [];

  constructor(root: HTMLElement) {
    super(root);
    this.offer(
      "probe",
      () => "probe.in",
      async () => (await this.probe()).input,
    );
    this.offer(
      "single",
      () => `case-${this.answers.length + 1}.in`,
      () => this.part("single").textContent ?? "",
    );
    this.offer(
      "example",
      () => "failing.in",
      () => this.part("example").textContent ?? "",
    );
    this.source.onchange = () => this.attempt(() => this.diagnose());
    this.onClick("try", async () => {
      this.output.value = (await this.probe()).mistakenOutput;
      await this.diagnose();
    });
    this.onClick("undo", () => {
      this.answers.pop();
      return this.diagnose();
    });
    this.part("next").onsubmit = (event) => {
      event.preventDefault();
      this.attempt(() => this.takeAnswer());
    };
  }

  async choose(puzzle: Puzzle): Promise<void> {
    this.engine.puzzle = this.prober.puzzle = puzzle;
    const luogu = this.part<HTMLOptionElement>("luogu");
    luogu.hidden = luogu.disabled = puzzle !== "robot";
    if (luogu.selected && luogu.disabled) this.source.selectedIndex = 0;
    await this.diagnose();
  }

  private probe(): Promise<Jobs["probe"][1]> {
    this.probes[this.prober.puzzle] ??= this.prober.run("probe", {});
    return this.probes[this.prober.puzzle] as Promise<Jobs["probe"][1]>;
  }

  private async takeAnswer(): Promise<void> {
    const box = this.part<HTMLInputElement>("answer");
    if (!/^\S+$/.test(box.value.trim())) {
      throw new Refusal({
        message: "type only the one word that your program printed, or `crash`",
        line: null,
      });
    }
    this.answers.push(box.value.trim());
    box.value = "";
    await this.diagnose();
  }

  private async diagnose(): Promise<void> {
    const source = this.source.value;
    this.root.dataset.source = source;
    this.part("try").hidden = source !== "probe" || this.output.value !== "";
    const probe = source === "own" ? undefined : await this.probe();
    let [input, output] = [probe?.input ?? this.input.value, this.output.value];
    if (probe && source === "luogu") {
      const done = this.answers.length;
      [input, output] = [probe.singles.slice(0, done).join(""), this.answers.join("\n")];
      this.part("progress").textContent =
        `Case ${Math.min(done + 1, probe.singles.length)} of ${probe.singles.length}`;
      this.part("single").textContent = probe.singles[done] ?? "";
      this.part("next").inert = done === probe.singles.length;
    }
    this.engine.cancel();
    this.part("report").hidden = true;
    if (input.trim() && output.trim())
      await this.show(await this.engine.run("diagnose", { input, output }));
  }

  private async show({ isRight, verdict, claims, notes, example }: Report): Promise<void> {
    const cards = claims.map(({ text, certain }) => {
      const [what, ...rest] = text.split("\n");
      const card = element("div", "", certain ? "claim" : "claim suspect");
      card.append(element("h3", what), ...rest.map((line) => element("p", line)));
      return card;
    });
    this.part("findings").replaceChildren(
      ...cards,
      element("p", verdict, isRight ? "right" : "wrong"),
      ...notes.map((note) => element("p", note)),
    );
    this.part("failing").hidden = !example;
    if (example) {
      this.part("example").textContent = example.input;
      this.part("expected").textContent = example.expected;
      this.part("found").textContent = example.found ?? "(none was matched to this case)";
      this.part<HTMLImageElement>("picture").src = svgAddress(example.picture);
      this.player.load(
        await this.engine.run("play", { input: example.input, route: example.found || undefined }),
      );
    }
    this.part("report").hidden = false;
  }
}

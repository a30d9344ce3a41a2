// Solve and watch.

import { fill, paragraphs } from "./elements";
import { Refusal } from "./engine";
import type { Jobs } from "./jobs";
import { Panel } from "./panel";
import { Player } from "./player";
import { EXAMPLES } from "./state";
import { say } from "./texts";

export class Watch extends Panel<"watch"> {
  private readonly player = new Player(this.part("player"));
  private readonly input = this.textBox("input", (input) => this.change({ input }));
  private readonly list = this.part<HTMLSelectElement>("cases");
  private readonly route = this.part<HTMLInputElement>("route");
  /** Choosing another case solves nothing again. */
  private solved?: { key: string; reply: Jobs["solve"][1] };

  constructor() {
    super("watch");
    this.list.onchange = () => this.change({ chosen: this.list.selectedIndex, route: "" });
    this.route.oninput = () => this.change({ route: this.route.value });
    // A box of one line would join a pasted title to its route.
    this.route.onpaste = (event) => {
      const text = event.clipboardData?.getData("text").trim() ?? "";
      if (text.includes("\n")) this.change({ route: text.replace(/\s+/g, " ") });
      return !text.includes("\n");
    };
    this.offer(
      "output",
      () => `${this.context.puzzle}.out`,
      async () => (await this.run("solve", { input: this.input.value })).output,
    );
  }

  protected async draw(): Promise<void> {
    const input = this.state.input ?? (await this.ask("generate", EXAMPLES[this.context.puzzle]));
    fill(this.input, input);
    fill(this.route, this.state.route);
    const { cases, fault } = await this.solve(input);
    this.part("player").hidden = this.part("answers").hidden = cases.length === 0;
    if (cases.length) {
      const chosen = Math.min(this.state.chosen, cases.length - 1);
      this.list.selectedIndex = chosen;
      const request = { input: cases[chosen].input, route: this.state.route.trim() || undefined };
      const playback = await this.ask("play", request);
      this.player.load(playback, request.input);
      this.part("answer").textContent = playback.answer;
      this.part("remark").replaceChildren(...playback.remark.flatMap(paragraphs));
    }
    if (fault) throw new Refusal(fault);
  }

  private async solve(input: string): Promise<Jobs["solve"][1]> {
    const key = JSON.stringify(this.context) + input;
    if (this.solved?.key === key) return this.solved.reply;
    const reply = await this.ask("solve", { input });
    this.list.replaceChildren(
      ...reply.cases.map(
        ({ answer }, index) => new Option(say("page-case-answer", { number: index + 1, answer })),
      ),
    );
    this.list.size = Math.max(2, Math.min(6, reply.cases.length));
    this.solved = { key, reply };
    return reply;
  }
}

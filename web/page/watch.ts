// Solve and watch.

import { fill } from "./elements";
import { Refusal } from "./engine";
import type { Jobs } from "./jobs";
import { Panel } from "./panel";
import { Player } from "./player";
import { runOf } from "./textbox";
import { say } from "./texts";
import { digest } from "./views";
import { EXAMPLES, haveSameWords } from "./work";

export class Watch extends Panel<"watch"> {
  private readonly player = new Player(this.part("player"));
  private readonly input = this.textBox("input", (input, run) => this.setInput(input, run));
  private readonly list = this.part<HTMLSelectElement>("cases");
  private readonly route = this.part<HTMLInputElement>("route");
  /** Choosing another case solves nothing again. */
  private solved?: { context: string; input: string; reply: Jobs["solve"][1] };

  constructor() {
    super("watch");
    this.onDrop((input) => this.setInput(input));
    this.list.onchange = () => this.change({ chosen: this.list.selectedIndex });
    this.route.oninput = (event) => this.setRoute(this.route.value, runOf(event));
    // A box of one line would join a pasted title to its route.
    this.route.onpaste = (event) => {
      const text = event.clipboardData?.getData("text").trim() ?? "";
      if (text.includes("\n")) this.setRoute(text.replace(/\s+/g, " "));
      return !text.includes("\n");
    };
    this.offer(
      "output",
      () => `${this.context.puzzle}.out`,
      async () => (await this.run("solve", { input: this.input.value })).output,
    );
  }

  /** The routes go with the cases that they were for. */
  private setInput(input: string, run?: string): void {
    const hasSameCases = haveSameWords(input, this.state.input ?? this.solved?.input ?? "");
    this.step(hasSameCases ? { input } : { input, chosen: 0, routes: {} }, run);
  }

  private setRoute(route: string, run?: string): void {
    const { routes, chosen } = this.state;
    this.step({ routes: { ...routes, [chosen]: route } }, run);
  }

  protected async draw(): Promise<void> {
    const input = this.state.input ?? (await this.ask("generate", EXAMPLES[this.context.puzzle]));
    const route = this.state.routes[this.state.chosen] ?? "";
    fill(this.input, input);
    fill(this.route, route);
    const { cases, fault } = await this.solve(input);
    this.part("player").hidden = this.part("answers").hidden = cases.length === 0;
    if (cases.length) {
      const chosen = Math.min(this.state.chosen, cases.length - 1);
      this.list.selectedIndex = chosen;
      const own = route.trim() ? { text: route, number: chosen + 1 } : undefined;
      const playback = await this.ask("play", { input: cases[chosen].input, route: own });
      this.player.load(playback, `watch ${digest(cases[chosen].input)}`);
      this.part("answer").textContent = playback.answer;
    }
    if (fault) throw new Refusal(fault);
  }

  private async solve(input: string): Promise<Jobs["solve"][1]> {
    const context = JSON.stringify(this.context);
    if (this.solved?.context === context && this.solved.input === input) return this.solved.reply;
    const reply = await this.ask("solve", { input });
    const options = reply.cases.map(
      ({ answer }, index) => new Option(say("page-case-answer", { number: index + 1, answer })),
    );
    this.list.replaceChildren(...options);
    this.solved = { context, input, reply };
    return reply;
  }
}

// A board with its caption, its legend, and the controls to play, step, scrub and zoom.

import { Board, inkOf } from "./board";
import { element, part } from "./elements";
import { Gestures, ZOOM } from "./gestures";
import type { Place, Playback } from "./jobs";
import { say } from "./texts";
import { lastStep, poseAt } from "./trail";

/** Steps in a second. Until one is chosen, a route gets the first that plays it in time. */
const SPEEDS = [2, 6, 20, 100, 500, 5000];
const LONGEST_SECONDS = 30;
export const ARROWS: Record<string, Place> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export class Player {
  readonly board: Board;
  readonly gestures: Gestures;
  private readonly slider: HTMLInputElement;
  private readonly speed: HTMLSelectElement;
  private chosenSpeed?: string;
  private subject?: string;
  private frame = 0;

  constructor(private readonly root: HTMLElement) {
    root.append(part<HTMLTemplateElement>(document, "player-template").content.cloneNode(true));
    const board = new Board(part(root, "board"));
    [this.board, this.gestures] = [board, new Gestures(board)];
    [this.slider, this.speed] = [part(root, "slider"), part(root, "speed")];
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    this.speed.onchange = () => Object.assign(this, { chosenSpeed: this.speed.value });
    const buttons = {
      back: () => this.goTo(board.step - 1),
      forward: () => this.goTo(board.step + 1),
      play: () => (this.frame ? this.stop() : this.play()),
      "zoom-in": () => board.camera.zoomBy(ZOOM),
      "zoom-out": () => board.camera.zoomBy(1 / ZOOM),
      fit: () => board.camera.fit(),
    };
    for (const [name, action] of Object.entries(buttons))
      part(root, name).onclick = () => {
        action();
        board.repaint();
      };
    // The editor puts its own handler in place of this one.
    board.canvas.onkeydown = (event) => {
      if (!(event.key in ARROWS) || !board.camera.isZoomed) return;
      event.preventDefault();
      board.camera.pan(ARROWS[event.key].map((cells) => -40 * cells) as Place);
      board.repaint();
    };
  }

  /** Shows a route at its end. The view stays as it is for as long as the subject does. */
  load(playback: Playback, subject: string): void {
    const [answer, ...details] = playback.summary;
    part(this.root, "summary").replaceChildren(element("strong", answer), " ", details.join(" "));
    part(this.root, "legend").replaceChildren(
      ...playback.marks.map(({ letter, name }) => key(name, letter, "mark")),
      ...playback.actors.map(({ name }, index) => key(name, "", inkOf(playback, index))),
      ...(playback.barred.length ? [key(say("page-does-not-fit"), "", "barred")] : []),
      ...(playback.fault ? [key(say("page-illegal-move"), "✕", "fault")] : []),
    );
    this.board.load(playback);
    if (subject !== this.subject) this.board.camera.fit();
    this.subject = subject;
    const last = Math.max(...playback.actors.map(lastStep));
    this.slider.max = String(last);
    this.speed.replaceChildren(
      ...SPEEDS.map((steps) => new Option(say("page-speed", { steps }), String(steps))),
    );
    const inTime =
      SPEEDS.slice(1).find((steps) => steps * LONGEST_SECONDS >= last) ?? SPEEDS.at(-1);
    this.speed.value = this.chosenSpeed ?? String(inTime);
    this.stop();
    this.show(last);
  }

  private play(): void {
    const last = Number(this.slider.max);
    let [step, then] = [this.board.step < last ? this.board.step : 0, performance.now()];
    const tick = () => {
      const now = performance.now();
      [step, then] = [step + ((now - then) / 1000) * Number(this.speed.value), now];
      this.frame = requestAnimationFrame(tick);
      if (step >= last) this.stop();
      this.follow(Math.floor(step));
    };
    part(this.root, "play").textContent = say("page-pause");
    tick();
  }

  private stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    part(this.root, "play").textContent = say("page-play");
  }

  private goTo(step: number): void {
    this.stop();
    this.follow(step);
  }

  /** Shows a step, and keeps whoever moves in it in sight. */
  private follow(wanted: number): void {
    this.show(wanted);
    const { playback, step, camera } = this.board;
    const mover =
      playback?.actors.find(
        (actor) =>
          String(poseAt(actor, step).slice(0, 2)) !==
          String(poseAt(actor, Math.max(0, step - 1)).slice(0, 2)),
      ) ?? playback?.actors.at(-1);
    if (mover) camera.follow(this.board.middle(poseAt(mover, step)));
  }

  private show(wanted: number): void {
    const { board, slider } = this;
    const step = Math.max(0, Math.min(Number(slider.max), wanted));
    board.step = slider.valueAsNumber = step;
    const move = board.playback?.steps[step - 1];
    slider.ariaValueText =
      say("page-step-of", { step, steps: slider.max }) + (move ? ` (${move})` : "");
    part(this.root, "step").textContent = slider.ariaValueText;
    board.repaint();
  }
}

function key(name: string, letter: string, kind: string): HTMLElement {
  const item = element("li", name);
  item.prepend(element("span", letter, `key ${kind}`));
  return item;
}

// A board with its caption, its legend, and the controls to play, step, scrub and zoom.

import { Board, inkOf } from "./board";
import { element, part } from "./dom";
import type { Place, Playback } from "./jobs";
import { lastStep, poseAt } from "./trail";

/** A route plays at this pace, or faster if it would outlast the longest time. */
const STEPS_PER_SECOND = 6;
const LONGEST_SECONDS = 20;
const ZOOM = 1.6;
export const ARROWS: Record<string, Place> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export class Player {
  readonly board: Board;
  private readonly slider: HTMLInputElement;
  private frame = 0;

  constructor(private readonly root: HTMLElement) {
    root.append(part<HTMLTemplateElement>(document, "player-template").content.cloneNode(true));
    this.board = new Board(part(root, "board"));
    this.slider = part(root, "slider");
    this.slider.oninput = () => this.stopAt(this.slider.valueAsNumber);
    part(root, "back").onclick = () => this.stopAt(this.board.step - 1);
    part(root, "forward").onclick = () => this.stopAt(this.board.step + 1);
    part(root, "play").onclick = () => (this.frame ? this.stopAt(this.board.step) : this.play());
    part(root, "zoom-in").onclick = () => this.zoom(ZOOM);
    part(root, "zoom-out").onclick = () => this.zoom(1 / ZOOM);
    this.board.canvas.onwheel = (event) => {
      if (!event.ctrlKey && !this.board.camera.isZoomed) return;
      event.preventDefault();
      this.zoom(ZOOM ** Math.max(-1, Math.min(1, -event.deltaY / 100)), [
        event.offsetX,
        event.offsetY,
      ]);
    };
    // The editor puts its own handlers in place of these two.
    this.board.canvas.onpointermove = (event) =>
      event.buttons && this.pan([event.movementX, event.movementY]);
    this.board.canvas.onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      this.pan(ARROWS[event.key].map((cells) => -40 * cells) as Place);
    };
  }

  /** Shows a route at its end. */
  load(playback: Playback): void {
    const [answer, ...details] = playback.summary;
    part(this.root, "summary").replaceChildren(element("strong", answer), " ", details.join(" "));
    part(this.root, "legend").replaceChildren(
      ...playback.marks.map(({ letter, name }) => key(name, letter, "mark")),
      ...playback.actors.map(({ name }, index) => key(name, "", inkOf(playback, index))),
      ...(playback.barred.length ? [key("does not fit", "", "barred")] : []),
    );
    this.board.load(playback);
    this.slider.max = String(Math.max(...playback.actors.map(lastStep)));
    this.stopAt(Number(this.slider.max));
    this.root.hidden = false;
  }

  pan(pixels: Place): void {
    if (this.board.camera.isZoomed) this.board.camera.pan(pixels);
    this.board.repaint();
  }

  private zoom(factor: number, pixel?: Place): void {
    this.board.camera.zoomBy(factor, pixel);
    this.board.canvas.classList.toggle("zoomed", this.board.camera.isZoomed);
    this.board.repaint();
  }

  private play(): void {
    const last = Number(this.slider.max);
    const [first, started] = [this.board.step < last ? this.board.step : 0, performance.now()];
    const pace = this.board.camera.isZoomed
      ? 3 * STEPS_PER_SECOND
      : Math.max(STEPS_PER_SECOND, last / LONGEST_SECONDS);
    const tick = () => {
      const step = first + Math.floor(((performance.now() - started) / 1000) * pace);
      if (step >= last) return this.stopAt(last);
      this.show(step);
      this.frame = requestAnimationFrame(tick);
    };
    part(this.root, "play").textContent = "Pause";
    tick();
  }

  private stopAt(step: number): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    part(this.root, "play").textContent = "Play";
    this.show(Math.max(0, Math.min(Number(this.slider.max), step)));
  }

  private show(step: number): void {
    const { board, slider } = this;
    if (!board.playback) return;
    board.step = slider.valueAsNumber = step;
    const move = board.playback.steps[step - 1];
    slider.ariaValueText = `Step ${step} of ${slider.max}${move ? ` (${move})` : ""}`;
    part(this.root, "step").textContent = slider.ariaValueText;
    if (step > 0) board.camera.follow(board.middle(poseAt(board.playback.actors[0], step)));
    board.repaint();
  }
}

function key(name: string, letter: string, kind: string): HTMLElement {
  const item = element("li", name);
  item.prepend(element("span", letter, `key ${kind}`));
  return item;
}

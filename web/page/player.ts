// A board with its caption, its legend, and the controls to play, step, scrub and zoom.

import { Board, inkOf } from "./board";
import { element, part, withCode } from "./elements";
import { Gestures, ZOOM } from "./gestures";
import type { Actor, Place, Playback } from "./jobs";
import { say } from "./texts";
import { lastStep, poseAt } from "./trail";
import { digest, keepView, type View, viewOf } from "./views";

/** Steps in a second. Until one is chosen, a route gets the first that plays it in time. */
const SPEEDS = [2, 6, 20, 100, 500, 5000];
const LONGEST_SECONDS = 30;
const PAN_PIXELS = 40;
const BUTTONS = ["start", "back", "forward", "play", "zoom-in", "zoom-out", "fit"];
const KEYS: Record<string, string> = {
  Home: "start",
  End: "end",
  ArrowLeft: "back",
  ArrowRight: "forward",
  ",": "back",
  ".": "forward",
  " ": "play",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
};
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
  private chosenSpeed: string | null = null;
  /** What its view is kept under, and the digest of its route. */
  private subject?: string;
  private route = "";
  private frame = 0;
  private readonly actions: Record<string, () => void> = {
    start: () => this.goTo(0),
    end: () => this.goTo(this.last),
    back: () => this.goTo(this.board.step - 1),
    // A route opens at its end, and the step after that is its first.
    forward: () => this.goTo(this.board.step < this.last ? this.board.step + 1 : 1),
    play: () => (this.frame ? this.stop() : this.play()),
    "zoom-in": () => this.zoom(ZOOM),
    "zoom-out": () => this.zoom(1 / ZOOM),
    fit: () => this.board.camera.fit(),
  };

  constructor(private readonly root: HTMLElement) {
    root.append(part<HTMLTemplateElement>(document, "player-template").content.cloneNode(true));
    this.board = new Board(part(root, "board"));
    this.gestures = new Gestures(this.board);
    this.slider = part(root, "slider");
    this.speed = part(root, "speed");
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    this.speed.onchange = () => {
      this.chosenSpeed = this.speed.value;
      this.keep();
    };
    for (const name of BUTTONS) part(root, name).onclick = () => this.act(name);
    this.board.onPaint = () => this.frame || this.keep();
    // The editor puts its own handler in front of this one.
    this.board.canvas.onkeydown = (event) => this.type(event);
    for (const name of BUTTONS) {
      // Space presses the button itself.
      part(root, name).onkeydown = (event) => event.key === " " || this.type(event);
    }
    addEventListener("pagehide", () => this.keep());
  }

  type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { camera, step } = this.board;
    if (event.key in ARROWS && camera.isZoomed) {
      camera.pan(ARROWS[event.key].map((cells) => -PAN_PIXELS * cells) as Place);
      this.board.repaint();
    } else if (event.key in KEYS) {
      const isHeldAtEnd = event.repeat && KEYS[event.key] === "forward" && step === this.last;
      if (!isHeldAtEnd) this.act(KEYS[event.key]);
    } else {
      return;
    }
    event.preventDefault();
  }

  private act(name: string): void {
    this.actions[name]();
    this.board.repaint();
    this.keep();
  }

  private get last(): number {
    return Number(this.slider.max);
  }

  /** Shows a subject as the visitor left it. A new route is shown at its end. */
  load(playback: Playback, subject: string): void {
    this.keep();
    const [answer, ...details] = playback.summary;
    part(this.root, "summary").replaceChildren(
      element("strong", answer),
      " ",
      ...withCode(details.join(" ")),
    );
    part(this.root, "legend").replaceChildren(
      ...playback.marks.map(({ letter, name }) => key(name, letter, "mark")),
      ...playback.actors.map(({ name }, index) => key(name, "", inkOf(playback, index))),
      ...(playback.barred.length ? [key(say("page-does-not-fit"), "", "barred")] : []),
      ...(playback.fault ? [key(say("page-illegal-move"), "✕", "fault")] : []),
    );
    this.board.load(playback);
    this.slider.max = String(Math.max(...playback.actors.map(lastStep)));
    this.stop();
    if (subject !== this.subject) this.board.cursor = undefined;
    this.subject = subject;
    this.route = digest(String(playback.actors.map(({ poses }) => poses)));
    this.restore(viewOf(subject));
  }

  private restore(view?: View): void {
    const { camera } = this.board;
    if (view) camera.lens = view.lens;
    else camera.fit();
    const ofThisRoute = view?.route === this.route ? view : undefined;
    const inTime = SPEEDS.slice(1).find((steps) => steps * LONGEST_SECONDS >= this.last);
    this.chosenSpeed = ofThisRoute?.speed ?? null;
    this.speed.replaceChildren(
      ...SPEEDS.map((steps) => new Option(say("page-speed", { steps }), String(steps))),
    );
    this.speed.value = this.chosenSpeed ?? String(inTime ?? SPEEDS.at(-1));
    this.show(ofThisRoute?.step ?? this.last);
  }

  private keep(): void {
    const { subject, route, chosenSpeed, board } = this;
    if (subject)
      keepView(subject, { lens: board.camera.lens, route, step: board.step, speed: chosenSpeed });
  }

  /** Zooms on the editor's cursor, or else on whoever has just moved. */
  private zoom(factor: number): void {
    const { camera, cursor, playback } = this.board;
    const isEditing = this.gestures.tool !== undefined;
    const place = isEditing ? cursor : playback && poseOfMover(playback, this.board.step);
    const cell = place && ([place[0], place[1]] as Place);
    camera.zoomBy(
      factor,
      cell && camera.shows(cell) ? camera.toPixel(this.board.middle(cell)) : undefined,
    );
  }

  private play(): void {
    let step = this.board.step < this.last ? this.board.step : 0;
    let then = performance.now();
    const tick = () => {
      const now = performance.now();
      step += ((now - then) / 1000) * Number(this.speed.value);
      then = now;
      this.frame = requestAnimationFrame(tick);
      if (step >= this.last) this.stop();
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
    this.keep();
  }

  /** Shows a step, and keeps whoever moves in it in sight. */
  private follow(wanted: number): void {
    this.show(wanted);
    const { playback, step, camera } = this.board;
    if (playback) camera.follow(this.board.middle(poseOfMover(playback, step)));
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

/** Of the actor that moves in this step, or else of the last. */
function poseOfMover({ actors }: Playback, step: number): number[] {
  const placeAt = (actor: Actor, step: number) => String(poseAt(actor, step).slice(0, 2));
  const moves = (actor: Actor) => placeAt(actor, step) !== placeAt(actor, Math.max(0, step - 1));
  return poseAt(actors.find(moves) ?? actors[actors.length - 1], step);
}

function key(name: string, letter: string, kind: string): HTMLElement {
  const item = element("li", name);
  item.prepend(element("span", letter, `key ${kind}`));
  return item;
}

// Paints one moment of a playback.

import { Camera } from "./camera";
import type { Place, Playback } from "./jobs";
import { CELL, poseAt, Trail } from "./trail";

/** Cells of fewer pixels, drawn sharp, differ so in width that they show a false plaid. */
const SHARP_CELL = 5;

/** Two trails share cells and stay readable: the last actor's thin one lies on the broad one. */
export function inkOf(playback: Playback, actor: number): "broad" | "thin" {
  return actor === 0 && !playback.onCorners ? "broad" : "thin";
}

export class Board {
  readonly camera: Camera;
  playback?: Playback;
  step = 0;
  /** The editor's cursor, and the place of the mark that is lifted and goes with it. */
  cursor?: Place;
  carried?: Place;
  /** The cursor keeps its place while it is not shown. */
  showsCursor = false;
  /** Hears of each frame. */
  onPaint?: () => void;
  private walls = new OffscreenCanvas(1, 1);
  private enlarged?: OffscreenCanvas;
  private trails: Trail[] = [];
  private isDue = false;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.camera = new Camera(canvas);
    new ResizeObserver(() => this.repaint()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () =>
      this.playback && this.load(this.playback);
  }

  load(playback: Playback): void {
    const size: Place = [playback.width, playback.height];
    this.playback = playback;
    this.camera.frame(size);
    this.cursor = this.cursor?.map((at, axis) => Math.min(at, size[axis] - 1)) as Place | undefined;
    this.walls = new OffscreenCanvas(...size);
    this.enlarged = undefined;
    const pen = this.walls.getContext("2d");
    if (!pen) return;
    pen.fillStyle = this.colour("wall");
    for (const wall of playback.walls) pen.fillRect(...wall, 1, 1);
    this.trails = playback.actors.map((actor, index) => {
      const ink = inkOf(playback, index);
      const isLarge = Math.max(...size) > 100;
      const breadth = ink === "broad" ? (isLarge ? 8 : 6) : isLarge ? 6 : 2;
      return new Trail(actor, size, breadth, this.colour(ink));
    });
    this.repaint();
  }

  /** The middle of a place that actors and marks stand on, in cells. */
  middle([x, y]: number[]): Place {
    return this.playback?.onCorners ? [x, y] : [x + 0.5, y + 0.5];
  }

  repaint(): void {
    this.canvas.classList.toggle("zoomed", this.camera.isZoomed);
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.canvas.width = this.canvas.clientWidth * devicePixelRatio;
      this.canvas.height = this.canvas.clientHeight * devicePixelRatio;
      const pen = this.canvas.getContext("2d");
      if (!pen || !this.playback) return;
      pen.scale(devicePixelRatio, devicePixelRatio);
      this.paintGrid(pen, this.playback);
      this.paintFigures(pen, this.playback);
      this.onPaint?.();
    });
  }

  /** Shrunk from this, each pixel gets the true share of wall that it covers. */
  private enlargedWalls(): OffscreenCanvas {
    if (this.enlarged) return this.enlarged;
    this.enlarged = new OffscreenCanvas(this.walls.width * CELL, this.walls.height * CELL);
    const pen = this.enlarged.getContext("2d");
    if (pen) pen.imageSmoothingEnabled = false;
    pen?.drawImage(this.walls, 0, 0, this.enlarged.width, this.enlarged.height);
    return this.enlarged;
  }

  /** The pixels of a mark's side. On a large grid it covers several cells. */
  get markSide(): number {
    return Math.max(16, Math.min(30, this.camera.scale * 0.75));
  }

  private colour(name: string): string {
    return getComputedStyle(document.body).getPropertyValue(`--${name}`);
  }

  private paintGrid(pen: CanvasRenderingContext2D, { width, height, barred }: Playback): void {
    const { scale } = this.camera;
    const [left, top] = this.camera.toPixel([0, 0]);
    pen.fillStyle = this.colour("floor");
    pen.fillRect(left, top, width * scale, height * scale);
    pen.fillStyle = this.colour("rule");
    if (scale >= 12) {
      for (let x = 0; x <= width; x++) pen.fillRect(left + x * scale, top, 1, height * scale);
      for (let y = 0; y <= height; y++) pen.fillRect(left, top + y * scale, width * scale, 1);
    }
    pen.imageSmoothingEnabled = scale * devicePixelRatio < SHARP_CELL;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(
      pen.imageSmoothingEnabled ? this.enlargedWalls() : this.walls,
      left,
      top,
      width * scale,
      height * scale,
    );
    pen.fillStyle = this.colour("faint");
    for (const [x, y] of barred)
      pen.fillRect(left + (x - 0.1) * scale, top + (y - 0.1) * scale, scale / 5, scale / 5);
    const [x, y] = this.camera.toPixel(this.middle([-0.5, -0.5]));
    for (const trail of this.trails) {
      trail.windTo(this.step);
      pen.drawImage(
        trail.bitmap,
        x,
        y,
        (trail.bitmap.width * scale) / CELL,
        (trail.bitmap.height * scale) / CELL,
      );
    }
  }

  private paintFigures(pen: CanvasRenderingContext2D, playback: Playback): void {
    const side = this.markSide;
    const at = (place: number[], paint: () => void) => {
      pen.save();
      pen.translate(...this.camera.toPixel(this.middle(place)));
      paint();
      pen.restore();
    };
    Object.assign(pen, {
      font: `bold ${side * 0.7}px sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const mark of playback.marks.toReversed()) {
      const actor = playback.actors.find((actor) => actor.mark === mark.letter);
      const lifted = String(mark.at) === String(this.carried) ? this.cursor : undefined;
      at(lifted ?? (actor ? poseAt(actor, this.step) : mark.at), () => {
        if (lifted) pen.transform(1.3, 0.2, -0.2, 1.3, 0, 0);
        pen.fillStyle = this.colour("mark");
        pen.fillRect(-side / 2, -side / 2, side, side);
        pen.strokeRect(-side / 2, -side / 2, side, side);
        pen.fillStyle = "black";
        pen.fillText(mark.letter, 0, 1);
      });
    }
    playback.actors.forEach((actor, index) => {
      const pose = poseAt(actor, this.step);
      if (actor.mark) return;
      const isOnMark = playback.marks.some(({ at }) => at[0] === pose[0] && at[1] === pose[1]);
      at(pose, () => {
        const isBroad = inkOf(playback, index) === "broad";
        const reach = side * (isBroad ? 0.55 : 0.45);
        pen.rotate((pose[2] * Math.PI) / 2);
        // On a mark, the arrow stands ahead of it, so that the letter shows.
        if (isOnMark) pen.translate(0, -side / 2 - reach / 2);
        const arrow = new Path2D(`M0 ${-reach} L${reach} ${reach / 2} H${-reach} Z`);
        pen.fillStyle = this.colour(isBroad ? "arrow" : "thin");
        pen.fill(arrow);
        pen.strokeStyle = "white";
        pen.stroke(arrow);
      });
    });
    Object.assign(pen, { lineWidth: 3, strokeStyle: this.colour("thin") });
    if (playback.fault && this.step >= playback.steps.length) {
      const reach = 0.75 * side;
      const cross = `M${-reach} ${-reach} L${reach} ${reach} M${reach} ${-reach} L${-reach} ${reach}`;
      at(playback.fault, () => pen.stroke(new Path2D(cross)));
    }
    if (!this.cursor || !this.showsCursor || this.carried) return;
    pen.strokeRect(...this.camera.toPixel(this.cursor), this.camera.scale, this.camera.scale);
  }
}

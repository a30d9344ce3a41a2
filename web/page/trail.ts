// An actor's trail as a bitmap that is wound forward and back, so a frame draws only what changes.

import type { Actor, Place } from "./jobs";

/** The pixels of a cell in the bitmap. */
export const CELL = 8;

export function lastStep(actor: Actor): number {
  return actor.poses.length / 3 - 1;
}

export function poseAt(actor: Actor, step: number): [...Place, number] {
  const first = 3 * Math.min(step, lastStep(actor));
  return [actor.poses[first], actor.poses[first + 1], actor.poses[first + 2]];
}

export class Trail {
  readonly bitmap: OffscreenCanvas;
  /** Each place and each link between two, in half cells, with the step that first covers it. */
  private readonly patches: [x: number, y: number, step: number][] = [];
  private painted = 0;

  constructor(
    actor: Actor,
    [width, height]: Place,
    private readonly breadth: number,
    private readonly colour: string,
  ) {
    this.bitmap = new OffscreenCanvas((width + 1) * CELL, (height + 1) * CELL);
    const covered = new Uint8Array((2 * width + 1) * (2 * height + 1));
    let [x, y] = poseAt(actor, 0).map((coordinate) => 2 * coordinate);
    for (let step = 0; step <= lastStep(actor); step++) {
      const [column, row] = poseAt(actor, step);
      do {
        x += Math.sign(2 * column - x);
        y += Math.sign(2 * row - y);
        const index = y * (2 * width + 1) + x;
        if (!covered[index]) this.patches.push([x, y, step]);
        covered[index] = 1;
      } while (x !== 2 * column || y !== 2 * row);
    }
  }

  windTo(step: number): void {
    const pen = this.bitmap.getContext("2d");
    if (!pen) return;
    pen.fillStyle = this.colour;
    while (this.painted < this.patches.length && this.patches[this.painted][2] <= step) {
      pen.fillRect(...this.rectangle(this.painted++));
    }
    while (this.painted > 0 && this.patches[this.painted - 1][2] > step) {
      pen.clearRect(...this.rectangle(--this.painted));
    }
  }

  private rectangle(patch: number): [number, number, number, number] {
    const [x, y] = this.patches[patch];
    const [width, height] = [x, y].map((half) => (half % 2 ? CELL - this.breadth : this.breadth));
    return [((x + 1) * CELL - width) / 2, ((y + 1) * CELL - height) / 2, width, height];
  }
}

// Turns the pointer and the keys on a board into changes to its case.

import type { Board } from "./board";
import type { Tool } from "./gestures";
import type { Change, Place } from "./jobs";
import { ARROWS, type Player } from "./player";

/** A stroke is one or more changes, which are undone together. */
export interface Strokes {
  stroke(change: Change, isFirst: boolean): void;
  cancelStroke(): void;
}

const same = (one: Place, other: Place) => one[0] === other[0] && one[1] === other[1];

export class Editor implements Tool {
  private readonly board: Board;
  private brush?: { open: boolean; last: Place };

  constructor(
    player: Player,
    private readonly strokes: Strokes,
  ) {
    const { board } = player;
    this.board = board;
    player.gestures.tool = this;
    board.canvas.classList.add("editable");
    board.canvas.onkeydown = (event) => this.type(event);
    board.canvas.onblur = () => this.carry(undefined, undefined);
  }

  press(pixel: Place): boolean {
    const { cell, place, isCentred } = this.locate(pixel);
    this.brush = undefined;
    this.carry(undefined, undefined);
    if (isCentred && this.isMark(place)) {
      this.carry(place, place);
      return true;
    }
    if (!this.isInside(cell)) return false;
    this.brush = { open: this.isWall(cell), last: cell };
    this.strokes.stroke({ kind: "paint", cells: [cell], open: this.brush.open }, true);
    return true;
  }

  drag(pixel: Place): void {
    const [{ cell, place }, { brush }] = [this.locate(pixel), this];
    if (!brush) {
      this.carry(this.board.carried, place);
      return;
    }
    // A quick pointer skips cells, so the line between is filled in.
    const [from, cells] = [brush.last, [] as Place[]];
    const steps = Math.max(...cell.map((at, axis) => Math.abs(at - from[axis])));
    for (let step = 1; step <= steps; step++)
      cells.push(
        from.map((at, axis) => Math.round(at + ((cell[axis] - at) * step) / steps)) as Place,
      );
    brush.last = cell;
    const inside = cells.filter((cell) => this.isInside(cell));
    if (inside.length)
      this.strokes.stroke({ kind: "paint", cells: inside, open: brush.open }, false);
  }

  release(pixel: Place): void {
    const [from, to] = [this.board.carried, this.locate(pixel).place];
    if (from && this.isInside(to)) this.strokes.stroke({ kind: "move", from, to }, true);
    this.carry(undefined, undefined);
  }

  cancel(): void {
    if (this.brush) this.strokes.cancelStroke();
    this.carry(undefined, undefined);
  }

  private carry(mark: Place | undefined, cursor: Place | undefined): void {
    Object.assign(this.board, { carried: mark, cursor });
    this.board.repaint();
  }

  /** The cell under the pointer, and the nearest place for a mark. */
  private locate(pixel: Place): { cell: Place; place: Place; isCentred: boolean } {
    const exact = this.board.camera.toPlace(pixel);
    const [cell, corner] = [Math.floor, Math.round].map((whole) => exact.map(whole) as Place);
    if (!this.board.playback?.onCorners) return { cell, place: cell, isCentred: true };
    const isCentred = exact.every((cells, axis) => Math.abs(cells - corner[axis]) < 0.4);
    return { cell, place: corner, isCentred };
  }

  private isInside([column, row]: Place): boolean {
    const { width = 0, height = 0 } = this.board.playback ?? {};
    return column >= 0 && row >= 0 && column < width && row < height;
  }

  private isMark(place: Place): boolean {
    return this.board.playback?.marks.some(({ at }) => same(at, place)) ?? false;
  }

  private isWall(cell: Place): boolean {
    return this.board.playback?.walls.some((wall) => same(wall, cell)) ?? false;
  }

  private type(event: KeyboardEvent): void {
    const { playback, carried, camera } = this.board;
    if (!playback) return;
    const cursor = this.board.cursor ?? playback.marks[0].at;
    if (event.key in ARROWS) {
      const next = cursor.map((at, axis) => at + ARROWS[event.key][axis]) as Place;
      this.carry(carried, this.isInside(next) ? next : cursor);
      camera.follow(next);
    } else if (event.key === " ") {
      this.strokes.stroke({ kind: "paint", cells: [cursor], open: this.isWall(cursor) }, true);
    } else if (event.key === "Enter") {
      if (carried) this.strokes.stroke({ kind: "move", from: carried, to: cursor }, true);
      this.carry(!carried && this.isMark(cursor) ? cursor : undefined, cursor);
    } else if (event.key === "Escape") {
      this.carry(undefined, cursor);
    } else {
      return;
    }
    event.preventDefault();
  }
}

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
  /** From the pointer to the middle of the mark that it holds, in pixels. */
  private grip: Place = [0, 0];

  constructor(
    private readonly player: Player,
    private readonly strokes: Strokes,
  ) {
    const { board } = player;
    const { canvas } = board;
    this.board = board;
    player.gestures.tool = this;
    canvas.classList.add("editable");
    canvas.onkeydown = (event) => this.type(event);
    canvas.onfocus = () => canvas.matches(":focus-visible") && this.carry(undefined, this.cursor);
    canvas.onblur = () => this.drop();
  }

  private get cursor(): Place | undefined {
    return this.board.cursor ?? this.board.playback?.marks[0].at;
  }

  grab(pixel: Place): boolean {
    const { playback, camera, markSide } = this.board;
    const reach = Math.max(markSide / 2, playback?.onCorners ? 0 : camera.scale / 2);
    const grips = (playback?.marks ?? []).map(({ at }) => {
      const [x, y] = camera.toPixel(this.board.middle(at));
      const grip: Place = [x - pixel[0], y - pixel[1]];
      return { at, grip, distance: Math.max(...grip.map(Math.abs)) };
    });
    const [nearest] = grips.toSorted((one, other) => one.distance - other.distance);
    if (!nearest || nearest.distance > reach) return false;
    this.brush = undefined;
    this.grip = nearest.grip;
    this.carry(nearest.at, nearest.at);
    return true;
  }

  press(pixel: Place): boolean {
    const cell = this.cellAt(pixel);
    this.brush = undefined;
    this.drop();
    if (!this.isInside(cell)) return false;
    this.brush = { open: this.isWall(cell), last: cell };
    this.strokes.stroke({ kind: "paint", cells: [cell], open: this.brush.open }, true);
    return true;
  }

  drag(pixel: Place): void {
    const { brush } = this;
    if (!brush) {
      this.carry(this.board.carried, this.placeOfMark(pixel));
      return;
    }
    // A quick pointer skips cells, so the line between is filled in.
    const cell = this.cellAt(pixel);
    const from = brush.last;
    const cells: Place[] = [];
    const steps = Math.max(...cell.map((at, axis) => Math.abs(at - from[axis])));
    for (let step = 1; step <= steps; step++)
      cells.push(
        from.map((at, axis) => Math.round(at + ((cell[axis] - at) * step) / steps)) as Place,
      );
    brush.last = cell;
    const inside = cells.filter((cell) => this.isInside(cell) && this.board.camera.shows(cell));
    if (inside.length)
      this.strokes.stroke({ kind: "paint", cells: inside, open: brush.open }, false);
  }

  release(pixel: Place): void {
    const from = this.board.carried;
    const to = this.placeOfMark(pixel);
    if (from && this.isInside(to)) this.strokes.stroke({ kind: "move", from, to }, true);
    this.drop();
  }

  cancel(): void {
    if (this.brush) this.strokes.cancelStroke();
    this.drop();
  }

  private carry(mark: Place | undefined, cursor: Place | undefined): void {
    Object.assign(this.board, { carried: mark, cursor, showsCursor: true });
    this.board.repaint();
  }

  private drop(): void {
    Object.assign(this.board, { carried: undefined, showsCursor: false });
    this.board.repaint();
  }

  private cellAt(pixel: Place): Place {
    return this.board.camera.toPlace(pixel).map(Math.floor) as Place;
  }

  /** Where the mark that the pointer holds would stand. */
  private placeOfMark([x, y]: Place): Place {
    const exact = this.board.camera.toPlace([x + this.grip[0], y + this.grip[1]]);
    return exact.map(this.board.playback?.onCorners ? Math.round : Math.floor) as Place;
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
    const { carried, camera } = this.board;
    const { cursor } = this;
    if (!cursor) return;
    if (event.key in ARROWS) {
      const next = cursor.map((at, axis) => at + ARROWS[event.key][axis]) as Place;
      this.carry(carried, this.isInside(next) ? next : cursor);
      camera.follow(this.board.middle(next));
    } else if (event.key === " ") {
      this.strokes.stroke({ kind: "paint", cells: [cursor], open: this.isWall(cursor) }, true);
    } else if (event.key === "Enter") {
      if (carried) this.strokes.stroke({ kind: "move", from: carried, to: cursor }, true);
      this.carry(!carried && this.isMark(cursor) ? cursor : undefined, cursor);
    } else if (event.key === "Escape") {
      this.carry(undefined, cursor);
    } else {
      this.player.type(event);
      return;
    }
    event.preventDefault();
  }
}

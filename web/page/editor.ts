// Turns the pointer and the keys on a board into changes to its case.

import type { Change, Place } from "./jobs";
import { ARROWS, type Player } from "./player";

const same = (one: Place, other: Place) => one[0] === other[0] && one[1] === other[1];

export class Editor {
  /** What the pointer that is down does. */
  private drag?: { mark: Place } | { open: boolean; last: Place };
  /** The mark that the keyboard has picked up. */
  private carried?: Place;

  constructor(
    private readonly player: Player,
    private readonly change: (change: Change) => void,
  ) {
    const { board } = player;
    board.canvas.classList.add("editable");
    board.canvas.onpointerdown = (event) => this.press(event);
    board.canvas.onpointermove = (event) => this.move(event);
    board.canvas.onpointerup = (event) => this.release(event);
    board.canvas.onkeydown = (event) => this.type(event);
    board.canvas.onblur = () => {
      board.cursor = this.carried = undefined;
      board.repaint();
    };
  }

  /** The cell under the pointer, and the nearest place for a mark. */
  private locate(event: PointerEvent): { cell: Place; place: Place; isCentred: boolean } {
    const { board } = this.player;
    const exact = board.camera.toPlace([event.offsetX, event.offsetY]);
    const [cell, corner] = [Math.floor, Math.round].map(
      (whole) => exact.map((cells) => Math.max(0, whole(cells))) as Place,
    );
    if (!board.playback?.onCorners) return { cell, place: cell, isCentred: true };
    return {
      cell,
      place: corner,
      isCentred: exact.every((cells, axis) => Math.abs(cells - corner[axis]) < 0.4),
    };
  }

  private isMark(place: Place): boolean {
    return this.player.board.playback?.marks.some(({ at }) => same(at, place)) ?? false;
  }

  private isWall(cell: Place): boolean {
    return this.player.board.playback?.walls.some((wall) => same(wall, cell)) ?? false;
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0 || event.shiftKey) return;
    const { cell, place, isCentred } = this.locate(event);
    this.player.board.canvas.setPointerCapture(event.pointerId);
    this.drag =
      isCentred && this.isMark(place) ? { mark: place } : { open: this.isWall(cell), last: cell };
    if ("open" in this.drag) this.change({ kind: "paint", cells: [cell], open: this.drag.open });
  }

  private move(event: PointerEvent): void {
    if (!this.drag && event.buttons) this.player.pan([event.movementX, event.movementY]);
    if (!this.drag || "mark" in this.drag) return;
    // A quick pointer skips cells.
    const [{ cell }, cells] = [this.locate(event), [] as Place[]];
    while (!same(this.drag.last, cell)) {
      this.drag.last = this.drag.last.map((at, axis) => at + Math.sign(cell[axis] - at)) as Place;
      cells.push(this.drag.last);
    }
    if (cells.length) this.change({ kind: "paint", cells, open: this.drag.open });
  }

  private release(event: PointerEvent): void {
    if (this.drag && "mark" in this.drag)
      this.change({ kind: "move", from: this.drag.mark, to: this.locate(event).place });
    this.drag = undefined;
  }

  private type(event: KeyboardEvent): void {
    const { board } = this.player;
    if (!board.playback) return;
    const size = [board.playback.width, board.playback.height];
    const cursor = board.cursor ?? board.playback.marks[0].at;
    if (event.key in ARROWS) {
      board.cursor = cursor.map((at, axis) =>
        Math.max(0, Math.min(size[axis] - 1, at + ARROWS[event.key][axis])),
      ) as Place;
      board.camera.follow(board.cursor);
    } else if (event.key === " ") {
      this.change({ kind: "paint", cells: [cursor], open: this.isWall(cursor) });
    } else if (event.key === "Enter") {
      if (this.carried) this.change({ kind: "move", from: this.carried, to: cursor });
      this.carried = !this.carried && this.isMark(cursor) ? cursor : undefined;
    } else {
      return;
    }
    event.preventDefault();
    board.repaint();
  }
}

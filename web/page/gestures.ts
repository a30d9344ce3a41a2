// Pointers on a board: one finger or the mouse uses the tool, and two fingers pan and pinch.

import type { Board } from "./board";
import type { Place } from "./jobs";

export const ZOOM = 1.6;
/** By this many pixels, the browser has taken a finger that scrolls the page. */
const SCROLL_SLOP = 16;
/** A finger that taps may slip by this many pixels. */
const TAP_SLOP = 6;

/** Each place is a pixel of the canvas. */
export interface Tool {
  /** Gives whether there is something here to drag. */
  grab(pixel: Place): boolean;
  /** Where there is not, gives whether the tool takes this drag. If not, it pans. */
  press(pixel: Place): boolean;
  drag(pixel: Place): void;
  release(pixel: Place): void;
  /** The press was the start of a pinch. */
  cancel(): void;
}

export class Gestures {
  tool?: Tool;
  private readonly pointers = new Map<number, Place>();
  private isUsingTool = false;
  /** Where a finger came down that may yet scroll the page. The tool has not heard of it. */
  private undecided?: Place;

  constructor(private readonly board: Board) {
    const { canvas, camera } = board;
    canvas.onpointerdown = (event) => this.press(event);
    canvas.onpointermove = (event) => this.move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.release(event);
    // A finger that holds a mark must not scroll the page, and nor must two.
    canvas.addEventListener(
      "touchmove",
      (event) => (this.isUsingTool || event.touches.length > 1) && event.preventDefault(),
      { passive: false },
    );
    canvas.onwheel = (event) => {
      if (!event.ctrlKey && !camera.isZoomed) return;
      event.preventDefault();
      camera.zoomBy(ZOOM ** Math.max(-1, Math.min(1, -event.deltaY / 100)), pixelOf(event));
      board.repaint();
    };
  }

  private press(event: PointerEvent): void {
    if (event.button > 1) return;
    this.board.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, pixelOf(event));
    if (this.isUsingTool) this.tool?.cancel();
    const isPlain = this.pointers.size === 1 && event.button === 0 && !event.shiftKey;
    this.isUsingTool = isPlain && (this.tool?.grab(pixelOf(event)) ?? false);
    this.undecided = isPlain && !this.isUsingTool ? pixelOf(event) : undefined;
    if (event.pointerType !== "touch") this.decide();
  }

  private decide(): void {
    if (this.undecided) this.isUsingTool = this.tool?.press(this.undecided) ?? false;
    this.undecided = undefined;
  }

  private move(event: PointerEvent): void {
    if (!this.pointers.has(event.pointerId)) return;
    const before = this.grip();
    this.pointers.set(event.pointerId, pixelOf(event));
    if (this.undecided && this.tool) {
      // A zoomed board does not let the page scroll. Any other does, unless the finger goes sideways.
      if (!isSideways(this.undecided, event, SCROLL_SLOP) && !this.board.camera.isZoomed) return;
      this.decide();
    }
    if (this.isUsingTool) {
      this.tool?.drag(pixelOf(event));
      return;
    }
    const { middle, span } = this.grip();
    const { camera } = this.board;
    if (span && before.span) camera.zoomBy(span / before.span, before.middle);
    camera.pan([middle[0] - before.middle[0], middle[1] - before.middle[1]]);
    this.board.repaint();
  }

  private release(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") {
      const wasShortDrag = this.undecided && isSideways(this.undecided, event, TAP_SLOP);
      this.decide();
      if (wasShortDrag && this.isUsingTool) this.tool?.drag(pixelOf(event));
    }
    this.undecided = undefined;
    if (!this.isUsingTool) return;
    this.isUsingTool = false;
    if (event.type === "pointerup") this.tool?.release(pixelOf(event));
    else this.tool?.cancel();
  }

  /** Where the first two pointers are, and how far apart. */
  private grip(): { middle: Place; span: number } {
    const [one, other = one] = this.pointers.values();
    return {
      middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2],
      span: Math.hypot(one[0] - other[0], one[1] - other[1]),
    };
  }
}

/** Whether a pointer has gone so many pixels to the side, and less far up or down. */
function isSideways(from: Place, event: MouseEvent, pixels: number): boolean {
  const across = Math.abs(event.offsetX - from[0]);
  return across >= pixels && across > Math.abs(event.offsetY - from[1]);
}

function pixelOf(event: MouseEvent): Place {
  return [event.offsetX, event.offsetY];
}

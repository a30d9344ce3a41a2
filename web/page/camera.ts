// Which part of a grid a canvas shows.

import type { Place } from "./jobs";

const MARGIN = 18;
const LARGEST_CELL = 64;
const TINY_CELL = 3;
/** A grid may shrink to this share of its room, for cells of whole pixels. */
const SNAP = 0.75;

/** How far a view is zoomed in, and on what. */
export interface Lens {
  zoom: number;
  /** The place in the middle of the canvas, in cells. */
  centre: Place;
}

export class Camera {
  private size: Place = [1, 1];
  private zoom = 1;
  private centre: Place = [0, 0];

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Keeps the view if the size is the same. */
  frame(size: Place): void {
    if (String(size) === String(this.size)) return;
    this.size = size;
    this.fit();
  }

  fit(): void {
    this.zoom = 1;
    this.centre = [this.size[0] / 2, this.size[1] / 2];
  }

  get lens(): Lens {
    return { zoom: this.zoom, centre: this.centre };
  }

  set lens({ zoom, centre }: Lens) {
    this.zoom = zoom;
    this.centre = centre;
  }

  /** The pixels of a cell. */
  get scale(): number {
    const room = this.extent().map((pixels, axis) => (pixels - 2 * MARGIN) / this.size[axis]);
    const fitted = Math.max(0.1, Math.min(LARGEST_CELL, ...room));
    const whole = Math.round(fitted * devicePixelRatio) / devicePixelRatio;
    // Tiny cells that are nearly a whole number of pixels beat against them, and show a false plaid.
    const spare = (whole - fitted) * Math.max(...this.size);
    const snaps = fitted < TINY_CELL && whole >= SNAP * fitted && spare < 2 * MARGIN;
    return (snaps ? whole : fitted) * this.zoom;
  }

  get isZoomed(): boolean {
    // Zooming in and out again leaves a rounding error.
    return this.zoom > 1 + 1e-6;
  }

  toPixel(place: Place): Place {
    const extent = this.extent();
    const { scale } = this;
    return place.map(
      (cells, axis) => extent[axis] / 2 + (cells - this.centre[axis]) * scale,
    ) as Place;
  }

  toPlace(pixel: Place): Place {
    const extent = this.extent();
    const { scale } = this;
    return pixel.map(
      (pixels, axis) => this.centre[axis] + (pixels - extent[axis] / 2) / scale,
    ) as Place;
  }

  pan(pixels: Place): void {
    if (!this.isZoomed) return;
    const moved = this.centre.map((cells, axis) => cells - pixels[axis] / this.scale);
    this.centre = moved.map((cells, axis) =>
      Math.max(0, Math.min(this.size[axis], cells)),
    ) as Place;
  }

  /** What is under the pixel stays there. */
  zoomBy(factor: number, pixel = this.toPixel(this.centre)): void {
    const place = this.toPlace(pixel);
    this.zoom *= Math.min(factor, Math.max(1, LARGEST_CELL / this.scale));
    const [x, y] = this.toPixel(place);
    if (this.isZoomed) this.pan([pixel[0] - x, pixel[1] - y]);
    else this.fit();
  }

  /** Whether any of a cell is on the canvas. */
  shows(cell: Place): boolean {
    const extent = this.extent();
    return this.toPixel(cell).every(
      (pixels, axis) => pixels > -this.scale && pixels < extent[axis],
    );
  }

  /** Brings a place into the middle if it is out of sight. */
  follow(place: Place): void {
    const extent = this.extent();
    const isOut = this.toPixel(place).some(
      (pixels, axis) => pixels < MARGIN || pixels > extent[axis] - MARGIN,
    );
    if (isOut && this.isZoomed) this.centre = place;
  }

  private extent(): Place {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }
}

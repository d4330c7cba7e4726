import type { PhotoCrop } from "../lib/api";

/** `across` and `down` run from 0 to 1 over the room that the square has to move in. */
export interface Framing {
  zoom: number;
  across: number;
  down: number;
}

interface Size {
  width: number;
  height: number;
}

export function square({ width, height }: Size, { zoom, across, down }: Framing): PhotoCrop {
  const side = Math.max(1, Math.round(Math.min(width, height) / zoom));
  return { side, x: Math.round((width - side) * across), y: Math.round((height - side) * down) };
}

/** The framing after the photo was dragged, by shares of the square's side. */
export function dragged(size: Size, framing: Framing, right: number, down: number): Framing {
  const { side } = square(size, framing);
  const slide = (share: number, by: number, length: number) =>
    length > side ? Math.min(1, Math.max(0, share - (by * side) / (length - side))) : share;
  return {
    zoom: framing.zoom,
    across: slide(framing.across, right, size.width),
    down: slide(framing.down, down, size.height),
  };
}

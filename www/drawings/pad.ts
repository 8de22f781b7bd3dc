import type { Signal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import { drawings as text } from "../strings/drawings";
import { sharpCanvas, svg, type Surface } from "../ui";

/** Strokes are measured in units of which the pad has this many a side, however large it is shown. */
const SIDE = 500;
const INK_WIDTH = 12;
/** Past these the pad takes no more ink, so that it stays quick. */
const MOST_STROKES = 200;
const MOST_POINTS = 5000;

/** A tap is a line of no length, which a round cap turns into a dot. */
const pathOf = (strokes: Strokes): string => strokes.map((stroke) => `M${stroke.join("L")}h0`).join("");

/** A square to draw one symbol on. */
export function pad(strokes: Signal<Strokes>): HTMLCanvasElement {
  function draw({ context, width, theme }: Surface): void {
    context.scale(width / SIDE, width / SIDE);
    Object.assign(context, { strokeStyle: theme.ink, lineWidth: INK_WIDTH, lineCap: "round", lineJoin: "round" });
    context.stroke(new Path2D(pathOf(strokes.value)));
  }
  const canvas = sharpCanvas({ class: "drawings-pad", label: text.padLabel, draw });
  canvas.id = "pad";
  let active: PointerEvent | undefined;

  function place({ clientX, clientY }: PointerEvent): number[] {
    const { left, top, width } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((distance) => Math.round((SIDE * distance) / width));
  }
  const isFull = (): boolean => strokes.peek().length >= MOST_STROKES || strokes.peek().flat().length >= MOST_POINTS;

  canvas.addEventListener("pointerdown", (event) => {
    // A palm lands before the pen does, so a pen takes over from a touch. Any other second pointer is ignored.
    const takesOver = active?.pointerType === "touch" && event.pointerType === "pen";
    if (event.button !== 0 || isFull() || (active && !takesOver)) return;
    active = event;
    strokes.value = [...strokes.peek().slice(0, takesOver ? -1 : undefined), [place(event)]];
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    const last = strokes.peek().at(-1);
    if (event.pointerId !== active?.pointerId || !last || isFull()) return;
    strokes.value = [...strokes.peek().slice(0, -1), [...last, place(event)]];
  });
  for (const name of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(name, (event) => event.pointerId === active?.pointerId && (active = undefined));
  }
  // Or an iPad takes the stroke for handwriting, or for scrolling.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  return canvas;
}

/** The strokes as they were drawn, fitted to a square. */
export function sketch(strokes: Strokes): SVGElement {
  const [xs, ys] = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const [left, top] = [xs, ys].map((values) => values.reduce((a, b) => Math.min(a, b)));
  const [right, bottom] = [xs, ys].map((values) => values.reduce((a, b) => Math.max(a, b)));
  const side = 1.3 * (Math.max(right - left, bottom - top) || 1);
  const viewBox = [(left + right - side) / 2, (top + bottom - side) / 2, side, side].join(" ");
  const d = pathOf(strokes.filter((stroke) => stroke.length > 0));
  return svg("svg", { class: "drawings-sketch", viewBox, "aria-hidden": true }, svg("path", { d }));
}

// What every pad does: it follows one pointer, and paints the strokes or an image.
import type { ReadonlySignal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import type { Surface } from "../ui";

/** Strokes are measured in units of which a pad has this many a side, however large it is shown. */
export const PAD_SIDE = 280;
export const INK_WIDTH = 10;
/** Minutes of scribbling. Past this a pad takes no more ink, so that it stays quick. */
const MOST_POINTS = 20_000;

interface Paper {
  strokes: ReadonlySignal<Strokes>;
  mostStrokes: number;
  /** Each of these two gets all the strokes, when the last one is new or has grown. */
  begin: (strokes: Strokes) => void;
  extend: (strokes: Strokes) => void;
  /** Gets the finished stroke, if it is still on the pad. */
  lift?: (stroke?: Strokes[number]) => void;
}

export function placeOn(canvas: HTMLCanvasElement, { clientX, clientY }: PointerEvent): number[] {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height].map((share) => Math.round(share * PAD_SIDE * 10) / 10);
}

/** A listener that was added earlier can keep a press from leaving ink, by preventing its default. */
export function takeInk(canvas: HTMLCanvasElement, { strokes, mostStrokes, begin, extend, lift }: Paper): void {
  /** The one pointer that is drawing, and the strokes as it last left them. */
  let active: { pointer: PointerEvent; strokes: Strokes } | undefined;
  const place = (event: PointerEvent): number[] => placeOn(canvas, event);

  function isFull(): boolean {
    const points = strokes.peek().reduce((sum, stroke) => sum + stroke.length, 0);
    return points > MOST_POINTS || strokes.peek().length >= mostStrokes;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.defaultPrevented || event.button !== 0 || isFull()) return;
    let before = strokes.peek();
    if (active?.strokes === before && active.pointer.pointerId !== event.pointerId) {
      // A palm lands before the pen does, so a pen takes over from a touch. Any other second pointer is ignored.
      if (event.pointerType !== "pen" || active.pointer.pointerType !== "touch") return;
      before = before.slice(0, -1);
    }
    active = { pointer: event, strokes: [...before, [place(event)]] };
    begin(active.strokes);
    // Assistive tools send events that have no real pointer to capture.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    // The pad may have been cleared, or given a picture, in the middle of the stroke.
    if (event.pointerId !== active?.pointer.pointerId || active.strokes !== strokes.peek() || isFull()) return;
    // A fast pen reports several places a frame. Browsers withhold them from pages served over plain HTTP.
    const between = event.getCoalescedEvents?.() ?? [];
    const stroke = [...(active.strokes.at(-1) ?? []), ...(between.length ? between : [event]).map(place)];
    active.strokes = [...active.strokes.slice(0, -1), stroke];
    extend(active.strokes);
  });

  for (const name of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(name, (event) => {
      if (event.pointerId !== active?.pointer.pointerId) return;
      lift?.(active.strokes === strokes.peek() ? active.strokes.at(-1) : undefined);
      active = undefined;
    });
  }
  // Without this, Scribble on an iPad swallows quick pen strokes.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

export function drawInk({ context, width, height, theme }: Surface, strokes: Strokes): void {
  context.save();
  context.scale(width / PAD_SIDE, height / PAD_SIDE);
  Object.assign(context, { strokeStyle: theme.ink, lineWidth: INK_WIDTH, lineCap: "round", lineJoin: "round" });
  for (const stroke of strokes) {
    // Curves from midpoint to midpoint round off the corners between a pointer's reports.
    context.beginPath();
    stroke.forEach(([x = 0, y = 0], index) => {
      const [nextX = x + 0.01, nextY = y] = stroke[index + 1] ?? [];
      context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    });
    context.stroke();
  }
  context.restore();
}

/** Paints grey bytes on a canvas, one canvas pixel each, as MNIST is shown: white ink on black. Scale it with CSS. */
export function paintDigit(canvas: HTMLCanvasElement, pixels: Uint8Array, width = 28): HTMLCanvasElement {
  const image = new ImageData(width, pixels.length / width);
  image.data.fill(255);
  pixels.forEach((grey, index) => image.data.fill(grey, 4 * index, 4 * index + 3));
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

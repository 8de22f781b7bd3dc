import type { Strokes } from "goodness";
import { reader as text } from "../strings/reader";
import { sharpCanvas, watch, type Surface } from "../ui";
import { drawBoxes, drawPicture, fitted, markAt } from "./boxes";
import { amend, content, isTap, keep, MOST_STROKES, PAD_SIDE, show, strokes, undo } from "./content";
import { paintDigit } from "./digit-image";
import { choose, isPenDown, marks } from "./marks";
import type { Reading } from "./reading";

const INK_WIDTH = 10;
/** Minutes of scribbling. Past this the pad takes no more ink, so that it stays quick. */
const MOST_POINTS = 20_000;

export function pad(reading: Reading): HTMLCanvasElement {
  const canvas = sharpCanvas({
    class: "reader-pad",
    label: () => text.padLabel(text.holds[isEmpty() ? "nothing" : content.value.kind]),
    draw: (surface) => draw(surface, reading),
  });
  canvas.id = "pad";
  watch(() => canvas.classList.toggle("reader-page", isPage()));
  listen(canvas);
  return canvas;
}

export function isEmpty(): boolean {
  return content.value.kind === "strokes" && !strokes.value.length;
}

/** A picture of several digits takes taps, and no ink: a slip of the finger would wipe out its corrections. */
function isPage(): boolean {
  return content.value.kind === "picture" && content.value.picture.marks.length > 1;
}

function listen(canvas: HTMLCanvasElement): void {
  /** The one pointer that is drawing, and the strokes as it last left them. */
  let active: { pointer: PointerEvent; strokes: Strokes } | undefined;

  function place({ clientX, clientY }: PointerEvent): number[] {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height].map((share) => Math.round(share * PAD_SIDE * 10) / 10);
  }

  function isFull(): boolean {
    const points = strokes.peek().reduce((sum, stroke) => sum + stroke.length, 0);
    return points > MOST_POINTS || strokes.peek().length >= MOST_STROKES;
  }

  /** A tap on one of several marks chooses it, and leaves no dot. */
  function chooseByTap(stroke: Strokes[number]): void {
    const [x = 0, y = 0] = stroke[0] ?? [];
    const mark = isTap(stroke) && marks.peek().length > 1 ? markAt(marks.peek(), x, y) : undefined;
    if (mark === undefined) return;
    undo();
    choose(mark);
  }

  canvas.addEventListener("pointerdown", (event) => {
    const now = content.peek();
    if (now.kind === "picture" && isPage()) {
      const [x = 0, y = 0] = place(event);
      const { left, top, scale } = fitted(now.picture, PAD_SIDE, PAD_SIDE);
      return choose(markAt(marks.peek(), (x - left) / scale, (y - top) / scale));
    }
    if (event.button !== 0 || isFull()) return;
    let before = strokes.peek();
    if (active?.strokes === before && active.pointer.pointerId !== event.pointerId) {
      // A palm lands before the pen does, so a pen takes over from a touch. Any other second pointer is ignored.
      if (event.pointerType !== "pen" || active.pointer.pointerType !== "touch") return;
      before = before.slice(0, -1);
    }
    active = { pointer: event, strokes: [...before, [place(event)]] };
    isPenDown.value = true;
    show({ kind: "strokes", strokes: active.strokes });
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
    amend({ kind: "strokes", strokes: active.strokes });
  });

  for (const name of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(name, (event) => {
      if (event.pointerId !== active?.pointer.pointerId) return;
      isPenDown.value = false;
      if (active.strokes === strokes.peek()) chooseByTap(active.strokes.at(-1) ?? []);
      active = undefined;
      keep();
    });
  }
  // Without this, Scribble on an iPad swallows quick pen strokes.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

function draw(surface: Surface, reading: Reading): void {
  const { context, width, height, theme } = surface;
  const now = content.value;
  if (now.kind === "picture") return drawPicture(surface, now.picture, reading);
  context.save();
  context.scale(width / PAD_SIDE, height / PAD_SIDE);
  if (now.kind === "image") {
    context.imageSmoothingEnabled = false;
    context.drawImage(paintDigit(document.createElement("canvas"), now.image), 0, 0, PAD_SIDE, PAD_SIDE);
  } else {
    Object.assign(context, { strokeStyle: theme.ink, lineWidth: INK_WIDTH, lineCap: "round", lineJoin: "round" });
    now.strokes.forEach((stroke) => drawStroke(context, stroke));
  }
  context.restore();
  if (marks.value.length > 1) drawBoxes(surface, { left: 0, top: 0, scale: width / PAD_SIDE }, reading, INK_WIDTH);
}

/** Curves from midpoint to midpoint, which rounds off the corners between a pointer's reports. */
function drawStroke(context: CanvasRenderingContext2D, stroke: Strokes[number]): void {
  context.beginPath();
  stroke.forEach(([x = 0, y = 0], index) => {
    const [nextX = x + 0.01, nextY = y] = stroke[index + 1] ?? [];
    context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  });
  context.stroke();
}

import type { Strokes } from "goodness";
import { reader as text } from "../strings/reader";
import { sharpCanvas, type Surface } from "../ui";
import { amend, content, keep, PAD_SIDE, show, strokes } from "./content";
import { paintDigit } from "./digit-image";
import type { Picture } from "./picture";

const INK_WIDTH = 13;
/** Minutes of scribbling. Past this the pad takes no more ink, so that it stays quick. */
const MOST_POINTS = 20_000;

export function pad(): HTMLCanvasElement {
  const canvas = sharpCanvas({
    class: "reader-pad",
    label: () => text.padLabel(text.holds[isEmpty() ? "nothing" : content.value.kind]),
    draw,
  });
  canvas.id = "pad";
  listen(canvas);
  return canvas;
}

export function isEmpty(): boolean {
  return content.value.kind === "strokes" && !strokes.value.length;
}

function listen(canvas: HTMLCanvasElement): void {
  /** The one pointer that is drawing, and the strokes as it last left them. */
  let active: { pointer: PointerEvent; strokes: Strokes } | undefined;

  function place({ clientX, clientY }: PointerEvent): number[] {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height].map((share) => Math.round(share * PAD_SIDE * 10) / 10);
  }

  const isFull = (): boolean => strokes.peek().reduce((points, stroke) => points + stroke.length, 0) > MOST_POINTS;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isFull()) return;
    let before = strokes.peek();
    if (active?.strokes === before && active.pointer.pointerId !== event.pointerId) {
      // A palm lands before the pen does, so a pen takes over from a touch. Any other second pointer is ignored.
      if (event.pointerType !== "pen" || active.pointer.pointerType !== "touch") return;
      before = before.slice(0, -1);
    }
    active = { pointer: event, strokes: [...before, [place(event)]] };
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
      active = undefined;
      keep();
    });
  }
  // Without this, Scribble on an iPad swallows quick pen strokes.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

function draw(surface: Surface): void {
  const { context, width, height, theme } = surface;
  const now = content.value;
  context.scale(width / PAD_SIDE, height / PAD_SIDE);
  if (now.kind === "picture") {
    drawPicture(surface, now.picture);
  } else if (now.kind === "image") {
    context.imageSmoothingEnabled = false;
    context.drawImage(paintDigit(document.createElement("canvas"), now.image), 0, 0, PAD_SIDE, PAD_SIDE);
  } else {
    Object.assign(context, { strokeStyle: theme.ink, lineWidth: INK_WIDTH, lineCap: "round", lineJoin: "round" });
    now.strokes.forEach((stroke) => drawStroke(context, stroke));
  }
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

function drawPicture({ context, theme }: Surface, { preview, region }: Picture): void {
  const scale = PAD_SIDE / Math.max(preview.width, preview.height);
  context.translate((PAD_SIDE - scale * preview.width) / 2, (PAD_SIDE - scale * preview.height) / 2);
  context.scale(scale, scale);
  // Neither white nor black ink on a transparent sheet vanishes on mid grey.
  context.fillStyle = theme.classes[8] ?? theme.muted;
  context.fillRect(0, 0, preview.width, preview.height);
  context.drawImage(preview, 0, 0);
  Object.assign(context, { strokeStyle: theme.classes[1], lineWidth: 2 / scale });
  context.strokeRect(...region);
}

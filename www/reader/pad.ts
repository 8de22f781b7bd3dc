import type { Strokes } from "goodness";
import { reader as text } from "../strings/reader";
import { sharpCanvas, watch, type Surface } from "../ui";
import { drawBoxes, drawPicture, fitted, markAt } from "./boxes";
import { amend, content, isTap, keep, MOST_STROKES, show, strokes, undo } from "./content";
import { paintDigit } from "./digit-image";
import { drawInk, INK_WIDTH, PAD_SIDE, placeOn, takeInk } from "./ink";
import { choose, isPenDown, marks } from "./marks";
import type { Reading } from "./reading";

export function pad(reading: Reading): HTMLCanvasElement {
  const canvas = sharpCanvas({
    class: "reader-pad",
    label: () => text.padLabel(text.holds[isEmpty() ? "nothing" : content.value.kind]),
    draw: (surface) => draw(surface, reading),
  });
  canvas.id = "pad";
  watch(() => canvas.classList.toggle("reader-page", isPage()));
  canvas.addEventListener("pointerdown", (event) => {
    const now = content.peek();
    if (now.kind !== "picture" || !isPage()) return;
    event.preventDefault();
    const [x = 0, y = 0] = placeOn(canvas, event);
    const { left, top, scale } = fitted(now.picture, PAD_SIDE, PAD_SIDE);
    choose(markAt(marks.peek(), (x - left) / scale, (y - top) / scale));
  });
  takeInk(canvas, {
    strokes,
    mostStrokes: MOST_STROKES,
    begin(drawn) {
      isPenDown.value = true;
      show({ kind: "strokes", strokes: drawn });
    },
    extend: (drawn) => amend({ kind: "strokes", strokes: drawn }),
    lift(stroke) {
      isPenDown.value = false;
      if (stroke) chooseByTap(stroke);
      keep();
    },
  });
  return canvas;
}

export function isEmpty(): boolean {
  return content.value.kind === "strokes" && !strokes.value.length;
}

/** A picture of several digits takes taps, and no ink: a slip of the finger would wipe out its corrections. */
function isPage(): boolean {
  return content.value.kind === "picture" && content.value.picture.marks.length > 1;
}

/** A tap on one of several marks chooses it, and leaves no dot. */
function chooseByTap(stroke: Strokes[number]): void {
  const [x = 0, y = 0] = stroke[0] ?? [];
  const mark = isTap(stroke) && marks.peek().length > 1 ? markAt(marks.peek(), x, y) : undefined;
  if (mark === undefined) return;
  undo();
  choose(mark);
}

function draw(surface: Surface, reading: Reading): void {
  const { context, width, height } = surface;
  const now = content.value;
  if (now.kind === "picture") return drawPicture(surface, now.picture, reading);
  if (now.kind === "image") {
    context.imageSmoothingEnabled = false;
    return context.drawImage(paintDigit(document.createElement("canvas"), now.image), 0, 0, width, height);
  }
  drawInk(surface, now.strokes);
  if (marks.value.length > 1) drawBoxes(surface, { left: 0, top: 0, scale: width / PAD_SIDE }, reading, INK_WIDTH);
}

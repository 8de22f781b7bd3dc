// The pad: it takes ink and taps, and shows what it holds, with a box and an answer for each mark.
import type { Strokes } from "goodness";
import { reader as text } from "../strings/reader";
import { h, sharpCanvas, watch, type Surface } from "../ui";
import { amend, content, isTap, keep, MOST_STROKES, picture, show, strokes, undo } from "./content";
import { drawInk, INK_WIDTH, PAD_SIDE, paintDigit, placeOn, takeInk } from "./ink";
import type { Picture, Rectangle } from "./picture";
import { choose, chosenMark, isPenDown, marks, NO_DIGIT, type Mark, type Reading } from "./reading";

/** Where the marks' own units lie on a canvas. */
type Placing = { left: number; top: number; scale: number };

/** Answers in a smaller font would only hide the picture. */
const SMALLEST_FONT = 7;
/** Paper is light in a dark theme too. */
const ON_A_PHOTO = { accent: "#4b42b5", good: "#00785a", bad: "#b8351f", paper: "#ffffff" };
const CROP_SIDE = 160;

export function pad(reading: Reading): HTMLCanvasElement {
  const canvas = sharpCanvas({
    class: "reader-pad",
    label: () => text.padLabel(text.holds[isEmpty() ? "nothing" : content.value.kind]),
    draw: (surface) => draw(surface, reading),
  });
  canvas.id = "pad";
  watch(() => canvas.classList.toggle("reader-page", isPage()));
  canvas.addEventListener("pointerdown", (event) => {
    if (!picture.value || !isPage()) return;
    event.preventDefault();
    const [x = 0, y = 0] = placeOn(canvas, event);
    const { left, top, scale } = fitted(picture.value, PAD_SIDE, PAD_SIDE);
    choose(markAt((x - left) / scale, (y - top) / scale));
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
const isPage = (): boolean => (picture.value?.marks.length ?? 0) > 1;

/** A tap on one of several marks chooses it, and leaves no dot. */
function chooseByTap(stroke: Strokes[number]): void {
  const [x = 0, y = 0] = stroke[0] ?? [];
  const mark = isTap(stroke) && marks.peek().length > 1 ? markAt(x, y) : undefined;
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

/** The placing that shows all of a picture, in the middle of a canvas. */
export function fitted({ preview }: Picture, width: number, height: number): Placing {
  const scale = Math.min(width / preview.width, height / preview.height);
  return { left: (width - scale * preview.width) / 2, top: (height - scale * preview.height) / 2, scale };
}

/** The mark nearest to a point, if the point is on it or close by. */
export function markAt(x: number, y: number): Mark | undefined {
  const distance = ({ bounds: [left, top, width, height] }: Mark): number =>
    Math.hypot(x - left - width / 2, y - top - height / 2) / Math.max(width, height);
  return marks.value.filter((mark) => distance(mark) < 1).sort((a, b) => distance(a) - distance(b))[0];
}

export function usualHeight(among: { bounds: Rectangle }[]): number {
  return among.map(({ bounds }) => bounds[3]).sort((a, b) => a - b)[among.length >> 1] ?? 1;
}

export function drawPicture(surface: Surface, picture: Picture, reading: Reading): void {
  const { context, width, height, theme } = surface;
  const placing = fitted(picture, width, height);
  const place: Rectangle = [placing.left, placing.top, width - 2 * placing.left, height - 2 * placing.top];
  // Neither white nor black ink on a transparent sheet vanishes on mid grey.
  context.fillStyle = theme.classes[8] ?? theme.muted;
  context.fillRect(...place);
  // eslint-disable-next-line goodness/oldest-browsers -- Firefox ignores it.
  context.imageSmoothingQuality = "medium";
  context.drawImage(picture.preview, ...place);
  drawBoxes({ ...surface, theme: { ...theme, ...ON_A_PHOTO } }, placing, reading);
}

/** `margin` is the room between a mark and its box, in the marks' units. */
function drawBoxes(surface: Surface, { left, top, scale }: Placing, { labels }: Reading, margin = 0): void {
  const { context, theme } = surface;
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  const font = context.font;
  const size = scale * usualHeight(marks.value);
  marks.value.forEach((mark, index) => {
    const [markX, markY, markWidth, markHeight] = mark.bounds;
    const room = scale * margin || Math.min(6, 0.12 * size);
    const [x, y] = [left + scale * markX - room, top + scale * markY - room];
    const label = labels.value[index];
    const isChosen = mark === chosenMark.value;
    const colour = mark.correction !== undefined ? theme.good : label === NO_DIGIT ? theme.bad : theme.accent;
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: isChosen ? 2.5 : 1 });
    context.setLineDash(label === NO_DIGIT ? [4, 3] : []);
    context.strokeRect(x, y, scale * markWidth + 2 * room, scale * markHeight + 2 * room);

    const fontSize = isChosen ? 15 : Math.min(15, 0.5 * size);
    if (label === undefined || fontSize < SMALLEST_FONT) return;
    const side = 1.15 * fontSize;
    const [tagX, tagY] = [Math.max(0, x - context.lineWidth / 2), Math.max(0, y - side)];
    context.fillRect(tagX, tagY, side, side);
    context.font = font.replace(/[\d.]+px/, `bold ${fontSize}px`);
    context.fillStyle = theme.paper;
    context.fillText(label, tagX + side / 2, tagY + 0.55 * side);
  });
}

/** A small copy of part of a picture. */
export function cropOf({ preview }: Picture, region: Rectangle): HTMLCanvasElement {
  const scale = CROP_SIDE / Math.max(region[2], region[3]);
  const [width, height] = [Math.ceil(scale * region[2]), Math.ceil(scale * region[3])];
  const canvas = h("canvas.reader-crop", { width, height });
  canvas.getContext("2d")?.drawImage(preview, ...region, 0, 0, width, height);
  return canvas;
}

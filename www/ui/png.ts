import { type LegendItem, readingOf } from "./legend";
import { drawMarker } from "./markers";
import { theme as currentTheme } from "./theme";

const MARGIN = 16;
const ROW = 24;
const KEY = 22;

/** One canvas of the canvases inside `picture` as they are laid out, with a title above and the legend below. */
export function flattened(title: string, picture: HTMLElement, items: LegendItem[]): HTMLCanvasElement {
  const theme = currentTheme.value;
  const box = picture.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) return canvas;

  context.font = theme.font;
  let [x, y] = [0, box.height + ROW / 2];
  const placed = items.map((item) => {
    const label = [item.label, readingOf(item)].join(" ").trim();
    const width = KEY + context.measureText(label).width + MARGIN;
    if (x > 0 && x + width > box.width) [x, y] = [0, y + ROW];
    x += width;
    return { item, label, x: x - width, y };
  });

  canvas.width = (box.width + 2 * MARGIN) * devicePixelRatio;
  canvas.height = (y + ROW + 2 * MARGIN) * devicePixelRatio;
  context.fillStyle = theme.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(MARGIN, MARGIN + ROW);
  for (const part of picture.querySelectorAll("canvas")) {
    const { left, top, width, height } = part.getBoundingClientRect();
    context.imageSmoothingEnabled = part.width >= width;
    if (width > 0) context.drawImage(part, left - box.left, top - box.top, width, height);
  }

  context.textBaseline = "middle";
  context.fillStyle = theme.ink;
  context.font = `bold ${theme.font}`;
  context.fillText(title, 0, -ROW * 0.7, box.width);
  context.font = theme.font;
  for (const { item, label, x, y } of placed) {
    context.fillText(label, x + KEY, y);
    if ("marker" in item) drawMarker(context, theme, item.marker, x + 8, y, 5, item.hollow);
    else {
      context.strokeStyle = item.colour;
      context.lineWidth = item.filled ? 12 : 2.5;
      context.setLineDash(item.dashed ? [4, 2] : []);
      context.stroke(new Path2D(`M${x} ${y}h16`));
    }
  }
  return canvas;
}

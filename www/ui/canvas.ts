import { effect, signal } from "@preact/signals-core";
import { h, onCleanup, type Live } from "./dom";
import { theme, type Theme } from "./theme";

/** What a drawing is given. Sizes are in CSS pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  theme: Theme;
}

export interface CanvasOptions {
  /** What the picture shows, for those who cannot see it. */
  label: Live<string>;
  /** Width over height. The canvas is as wide as its parent; CSS may set either size instead. */
  aspect?: number;
  class?: string;
  /** Paints a cleared canvas: at most once a frame, after the size, the theme or any signal that it reads changes. */
  draw: (surface: Surface) => void;
}

/** A canvas that stays sharp at any size and pixel ratio. */
export function sharpCanvas({ label, aspect = 1, class: className = "", draw }: CanvasOptions): HTMLCanvasElement {
  const canvas = h("canvas", {
    class: `canvas ${className}`,
    role: "img",
    "aria-label": label,
    style: `--aspect: ${aspect}`,
  });
  const size = signal({ width: 0, height: 0 });
  let stopFollowing: (() => void) | undefined;
  let frame = 0;

  function paint(): void {
    const { width, height } = size.value;
    const context = canvas.getContext("2d");
    if (!context || !width || !height) return;
    // Setting the size also clears the canvas and the context's state.
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    context.scale(canvas.width / width, canvas.height / height);
    context.font = theme.value.font;
    draw({ context, width, height, theme: theme.value });
  }

  function paintAndFollow(): void {
    cancelAnimationFrame(frame);
    stopFollowing?.();
    let painted = false;
    stopFollowing = effect(() => {
      if (painted) frame = requestAnimationFrame(paintAndFollow);
      else paint();
      painted = true;
    });
  }

  const observer = new ResizeObserver(([entry]) => {
    if (entry) size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    paintAndFollow();
  });
  observer.observe(canvas);
  // Zooming changes the pixel ratio, and not always the size.
  addEventListener("resize", paintAndFollow);
  onCleanup(() => {
    observer.disconnect();
    removeEventListener("resize", paintAndFollow);
    cancelAnimationFrame(frame);
    stopFollowing?.();
  });
  return canvas;
}

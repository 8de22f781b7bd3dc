import { effect, signal, type ReadonlySignal } from "@preact/signals-core";
import "../styles/tokens.css";
import { preference } from "./storage";

const COLOURS = ["paper", "panel", "ink", "muted", "line", "grid", "accent", "good", "bad"] as const;

type Colours = Record<(typeof COLOURS)[number], string>;

/** The design tokens that canvases need. Every colour is "#rrggbb". */
export type Theme = Colours & {
  dark: boolean;
  /** One colour a class. Where signs are shown, `classes[0]` is negative and `classes[1]` positive. */
  classes: string[];
  /** A value for `context.font`, at the size of axis labels. */
  font: string;
  /** 1, or more in projector mode: multiply text sizes and line widths by it. */
  scale: number;
};

export const themeChoice = preference("theme", ["system", "light", "dark"]);
export const displayChoice = preference("display", ["desk", "projector"]);

function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matched = signal(media.matches);
  media.addEventListener("change", () => (matched.value = media.matches));
  return matched;
}

export const reducedMotion = matches("(prefers-reduced-motion: reduce)");
const systemIsDark = matches("(prefers-color-scheme: dark)");

/** The red, green and blue of a theme colour, for filling an `ImageData`. */
export function rgb(colour: string): [number, number, number] {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function applyTheme(): Theme {
  const root = document.documentElement;
  const dark = themeChoice.value === "system" ? systemIsDark.value : themeChoice.value === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  root.dataset.display = displayChoice.value;

  const style = getComputedStyle(root);
  const token = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  // The minifier shortens #ffffff to #fff.
  const colour = (name: string): string => token(name).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  const colours = Object.fromEntries(COLOURS.map((name) => [name, colour(name)])) as Colours;
  const scale = Number(token("scale"));
  const classes = Array.from({ length: 20 }, (_, index) => colour(`class-${index % 10}`));
  return { ...colours, dark, classes, scale, font: `${12 * scale}px ${token("sans")}` };
}

const current = signal(applyTheme());
effect(() => {
  current.value = applyTheme();
});

export const theme: ReadonlySignal<Theme> = current;

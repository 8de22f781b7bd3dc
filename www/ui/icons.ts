import { svg } from "./dom";

const OUTLINES = {
  logo: "M6 19v-6m6 6V5m6 14v-3",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  step: "M6 5v14l10-7zM19 5v14",
  reset: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  menu: "M4 7h16M4 12h16M4 17h16",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  close: "M6 6l12 12M18 6 6 18",
  next: "M5 12h14m-6-6 6 6-6 6",
  previous: "M19 12H5m6-6-6 6 6 6",
  check: "m5 13 4 4L19 7",
};

export type IconName = keyof typeof OUTLINES;

export function icon(name: IconName): SVGElement {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: OUTLINES[name] }));
}

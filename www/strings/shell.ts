const shorten = (text: string): string => (text.length > 24 ? `${text.slice(0, 24)}…` : text);

/** The words of the shared controls and figures. */
export const kit = {
  train: "Train",
  pause: "Pause",
  step: "Step",
  reset: "Reset",
  more: "More",
  close: "Close",
  undo: "Undo",
  retry: "Try again",
  saveAs: (title: string, format: string): string => `Save as ${format}: ${title}`,
  noCurves: "Train to see the curve",
  curveColumn: "Curve",
  curveSummary: (label: string, first: string, last: string): string => `${label} went from ${first} to ${last}.`,
  keptNumber: (reason: string): string => `${reason} The last value was kept.`,
  workerStopped: "Training stopped unexpectedly, perhaps because memory ran out. Your data and settings are safe.",
};

/** The words round every page. */
export const shell = {
  name: "Goodness",
  title: (page: string): string => `${page} · Goodness`,
  routes: { lesson: "Lesson", points: "Points", digits: "Digits" },
  navigation: "Main",
  skip: "Skip to the content",
  loading: "Loading…",
  unsupported: {
    title: "This browser is too old for Goodness",
    text:
      "Training needs WebAssembly SIMD, which this browser lacks or has switched off. " +
      "It works in Chrome and Edge 91, Firefox 89, Safari 16.4, and anything newer.",
  },
  failed: { title: "Goodness could not load", text: "Check the connection, then try again." },
  unknownRoute: (name: string): string => `There is no page called “${shorten(name)}”, so here is the lesson.`,
  dropped: (keys: string[]): string =>
    `Part of this link could not be read and was left out: ${keys.slice(0, 8).map(shorten).join(", ")}` +
    `${keys.length > 8 ? " and more" : ""}. The rest is as it was shared.`,
};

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
  loading: "Loading…",
  notLoaded: "Part of Goodness could not be downloaded. Check the connection, then try again.",
  saveAs: (title: string, format: string): string => `Save as ${format}: ${title}`,
  noCurves: "Train to see the curve",
  curveColumn: "Curve",
  curveSummary: (label: string, first: string, last: string): string => `${label} went from ${first} to ${last}.`,
  keptNumber: (reason: string): string => `${reason} The last value was kept.`,
  workerNotLoaded: "The training code could not be downloaded. Check the connection, then reload the page.",
  workerCrashed: "Training stopped unexpectedly, perhaps because memory ran out. Your data and settings are safe.",
};

/** The words round every page. */
export const shell = {
  name: "Goodness",
  title: (page: string): string => `${page} · Goodness`,
  routes: { lesson: "Lesson", points: "Points", digits: "Digits", saved: "Saved" },
  navigation: "Main",
  skip: "Skip to the content",
  openInFull: "Open in Goodness",
  unsupported: {
    title: "This browser is too old for Goodness",
    text:
      "Training needs WebAssembly SIMD, which this browser lacks or has switched off. " +
      "It works in Chrome and Edge 91, Firefox 89, Safari 16.4, and anything newer.",
  },
  unknownRoute: (name: string): string => `There is no page called “${shorten(name)}”, so here is the lesson.`,
  dropped: (keys: string[]): string =>
    `Part of this link could not be read and was left out: ${keys.slice(0, 8).map(shorten).join(", ")}` +
    `${keys.length > 8 ? " and more" : ""}. The rest is as it was shared.`,
};

export const share = {
  title: "Share",
  reach: {
    anyone: "The link opens this page with your settings. Each person trains their own model.",
    localhost:
      "This address works on this computer only. To reach a class on the same network, " +
      "start Goodness with “npm start -- --host” and open the address that it prints.",
    file:
      "This page is a file, so its link works on this computer only and there is no QR code. " +
      "Give others a copy of goodness.html and the link: they can paste it here, under Share.",
  },
  link: "Link",
  copyLink: "Copy link",
  copied: "Copied.",
  copyByHand: "The browser would not copy it. It is selected, so you can copy it yourself.",
  qr: "QR code of the link",
  tooLarge: (length: number, limit: number): string =>
    `This is too large for a QR code: the link has ${length} characters and a code holds ${limit}. ` +
    "Send the link itself, or use fewer hand-placed points.",
  hide: "Hide controls",
  hideHint: "Those who follow the link will not see what you tick.",
  embed: "Embed in another page",
  code: "HTML",
  copyCode: "Copy HTML",
  open: "Open someone else’s link",
  openHint: "Paste a whole Goodness link. It has “#/” in it.",
  go: "Open",
};

export const menu = {
  title: "Classroom",
  display: {
    label: "Display",
    hint: "Projector mode has large type and high contrast.",
    choices: { desk: "Desk", projector: "Projector" },
  },
  theme: {
    label: "Theme",
    hint: "Light shows best in a bright room.",
    choices: { system: "As the device", light: "Light", dark: "Dark" },
  },
  shortcuts: {
    label: "Keyboard shortcuts",
    hint: "Single keys that press the buttons on the page.",
    choices: { on: "On", off: "Off" },
  },
  keys: {
    T: "Train or pause",
    S: "Step",
    R: "Reset",
    M: "Next mistake",
    N: "Next lesson step",
    B: "Back a step",
    "?": "This panel",
  },
  file: {
    label: "Download Goodness as one file",
    hint: "The lesson, both labs and all the digits. It runs from a USB stick, with no network.",
  },
  worksheet: { label: "Printable worksheet", hint: "To fill in during the lesson, with a teacher’s copy." },
  privacy: "Everything runs on this device. Nothing that you draw or open is sent anywhere.",
};

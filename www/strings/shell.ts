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
  savedAsText: (name: string): string =>
    `Saved as “${name}”, because browsers block most file types on this network. ` +
    "Goodness can open it as it is. For another program, remove “.txt” from the name.",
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
  routes: {
    lesson: "Lesson",
    points: "Points",
    digits: "Digits",
    drawings: "Drawings",
    saved: "Saved",
    reports: "Reports",
  },
  navigation: "Main",
  skip: "Skip to the content",
  openInFull: "Open in Goodness",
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
  ask: { label: "Your question", hint: "It appears above the page, with a box to answer it and hand it in." },
  askTitle: "Ask a question",
  hide: "Hide controls",
  hideHint: "Those who follow the link will not see what you tick.",
  embed: "Embed in another page",
  plainHttp:
    "This address starts with http://. A page that starts with https://, as most school sites do, will not show it " +
    "in a frame. Put the link on that page instead.",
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
    hint: "The lesson, both labs and all the digits. It runs from a USB stick, with no network. Not for iPads.",
  },
  worksheet: { label: "Printable worksheet", hint: "To fill in during the lesson, with a teacher’s copy." },
  code: {
    title: "Write your own program",
    howTo:
      "Save the first two files in one folder. Double-click minimal.html to run it. " +
      "Open it in a text editor to change it.",
    files: {
      "minimal.html": "The starter: a network that learns points, in about 60 lines of JavaScript.",
      "goodness.js": "The library. It needs no installation and no network.",
      "digit.html": "A second example. It reads a digit that you draw.",
      "digits-model.js": "The ready-made model, for the second example.",
    },
  },
  keep: "On this network your browser may call these downloads insecure. Choose “Keep”.",
  privacy: "Everything runs on this device. Nothing that you draw or open is sent anywhere.",
};

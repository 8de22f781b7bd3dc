export const reader = {
  padInvitation: "Draw a digit or a number",
  padLabel: (holds: string) => `Drawing pad: ${holds}. If you cannot draw, use the Sample button.`,
  holds: { nothing: "empty", strokes: "a drawing", picture: "a picture", image: "a 28 by 28 image" },
  clear: "Clear",
  undo: "Undo",
  sample: "Sample",

  openPicture: "Open a picture",
  takePhoto: "Take a photo",
  pictureHint: "You can also drop or paste a picture of a digit or a whole page. It stays on this device.",
  turn: "Turn",
  opening: "Reading the picture…",
  notLoaded: "This part of the page did not load. Check the connection, then try again.",
  heic: (name: string) =>
    `“${name}” is a HEIC photo, which this browser cannot open. Take a screenshot of the photo and open that. ` +
    "Or, on an iPhone, choose Settings, Camera, Formats, Most Compatible, and take the photo again.",
  notAPicture: (name: string) => `“${name}” is not a picture that this browser can open. Try a JPEG or PNG file.`,
  tooManyPixels: (name: string, megapixels: number, limit: number) =>
    `“${name}” is too large: it has ${megapixels} megapixels, and the limit is ${limit}.`,
  tooManyBytes: (name: string, limit: number) => `“${name}” is too large: the limit is ${limit} MB.`,
  noInk: (name: string) => `No digit found in “${name}”: the page looks empty. Try a darker pen, or move closer.`,
  noMemory: (name: string) =>
    `There is not enough memory to open “${name}”. Close other tabs, or try a smaller picture.`,

  check: "Crop and correct",
  crop: "Crop",
  cancelCrop: "Cancel",
  uncrop: "Whole picture",
  cropHint: "Drag over the part that you want to keep.",
  correctHint: "Tap a box, then its true digit. Keys work too: arrows, 0 to 9, Delete.",
  thisIs: "This mark is a",
  remove: "Remove",
  collect: (count: number) => `Add ${count} ${count === 1 ? "digit" : "digits"} to the collection`,
  collected: (count: number) => `Added ${count} ${count === 1 ? "digit" : "digits"} to the collection, under Teach.`,
  printSheet: "Print a sheet",
  sheetSteps:
    "Write one large digit in each box, with a dark pen. Keep it clear of the lines. " +
    "Then take a photo of the whole sheet from above, and open it in the digit lab.",
  sheetRows: ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],

  shippedName: "the ready-made model",
  answering: "Answering: ",
  loading: "Loading the ready-made model…",
  loadFailed: "The ready-made model did not load. Check the connection.",
  retry: "Try again",

  nothingYet: "Nothing to read yet",
  sure: "Sure",
  unsure: (runnerUp: number) => `Unsure: it could be ${runnerUp === 8 ? "an" : "a"} ${runnerUp}`,
  noDigit: "Looks like no digit",
  sureOf: (digit: number) => `Sure of the ${digit}`,
  unsureOf: (digit: number, runnerUp: number) => `Unsure: ${digit} or ${runnerUp}`,
  corrected: (digit: number) => `You said ${digit}`,
  spoken: (whole: string, verdict: string) => `Read as ${whole.replaceAll("?", " unknown ").trim()}. ${verdict}.`,
  goodness: "Goodness with each label",
  scores: "Score for each label",
  barsHint: "The highest wins. Bars start at the lowest.",
  ownScoresHint: "The ready-made model sees no digit here. These are this model’s own scores.",
  thresholdHint: (theta: number) => `The highest wins. If all are under θ = ${theta}, it is no digit.`,
  barsLabel: (scores: string[]) => scores.map((score, digit) => `${digit}: ${score}`).join(", ") || "No scores yet",

  steps: { crop: "Digit found", ink: "Paper removed", shape: "Ink traced", digit: "Fitted to 28\u00a0×\u00a028" },
  modelInput: "What the model gets",
  fitted: "Your ink, centred and fitted to 28\u00a0×\u00a028 pixels.",
};

export const reader = {
  padInvitation: "Draw a digit",
  padLabel: (holds: string) => `Drawing pad: ${holds}. If you cannot draw, use the Sample button.`,
  holds: { nothing: "empty", strokes: "a drawing", picture: "a picture", image: "a 28 by 28 image" },
  clear: "Clear",
  undo: "Undo",
  sample: "Sample",

  openPicture: "Open a picture",
  takePhoto: "Take a photo",
  pictureHint: "Or drop or paste one. It stays on this device.",
  turn: "Turn",
  notAPicture: (name: string) => `“${name}” is not a picture that this browser can open. Try a JPEG or PNG file.`,
  tooManyPixels: (name: string, megapixels: number, limit: number) =>
    `“${name}” is too large: it has ${megapixels} megapixels, and the limit is ${limit}.`,
  tooManyBytes: (name: string, limit: number) => `“${name}” is too large: the limit is ${limit} MB.`,
  noInk: (name: string) => `No digit found in “${name}”: the page looks empty. Try a darker pen, or move closer.`,
  noMemory: "There is not enough memory to open this picture. Close other tabs, or try a smaller one.",

  shippedName: "the ready-made model",
  answering: "Answering: ",
  loading: "Loading the ready-made model…",
  loadFailed: "The ready-made model did not load. Check the connection.",
  retry: "Try again",

  nothingYet: "Nothing to read yet",
  sure: "No close rival",
  unsure: (runnerUp: number) => `Unsure: it could be ${runnerUp === 8 ? "an" : "a"} ${runnerUp}`,
  spoken: (digit: number, verdict: string) => `Read as ${digit}. ${verdict}.`,
  goodness: "Goodness with each label",
  scores: "Score for each label",
  barsHint: "The highest wins. Bars start at the lowest.",
  barsLabel: (scores: string[]) => scores.map((score, digit) => `${digit}: ${score}`).join(", ") || "No scores yet",

  steps: { crop: "Digit found", ink: "Paper removed", shape: "Ink traced", digit: "Fitted to 28\u00a0×\u00a028" },
  modelInput: "What the model gets",
  fitted: "Your ink, centred and fitted to 28\u00a0×\u00a028 pixels.",
};

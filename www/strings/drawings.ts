import { count, percent } from "../ui/format";
import { some } from "./counts";

const classes = (number: number): string => some(number, "class", "classes");
const person = (writer: string): string => writer || "No nickname";

export const drawings = {
  title: "Train your own recogniser",
  tabsLabel: "What to do with the project",
  tabs: { classes: "Classes", test: "Test", why: "Why?", break: "Break it", experiment: "Experiment", files: "Files" },
  shareNote: "The link holds the settings, but not your drawings. Save the project as a file to pass it on.",
  kind: "Recogniser project",
  projectName: (number: number) => `My recogniser ${number}`,
  about: (names: number, drawn: number) => `${classes(names)}, ${some(drawn, "drawing")}`,

  padLabel: "Drawing pad",
  clear: "Clear",
  undoStroke: "Undo stroke",
  noneOfThese: "None of these",
  training: "Training",
  needsDrawings: "Draw examples of two classes, and the model trains by itself.",
  ready: "Draw a symbol, and the model names it.",
  sees: "What the model gets",
  thisIs: "Keep this drawing as",
  please: (name: string, number: number) => `Draw “${name}” (number ${number})`,
  next: "Keep it, and go on",
  use: { label: "New drawings are for", hint: "The model never learns a test drawing." },
  uses: { learn: "Training", test: "Testing" },
  writer: { label: "Who is drawing?", hint: "A nickname, if you like. It is saved with each drawing." },
  prompt: { label: "Prompt me", hint: "Asks for the classes in turn." },

  openPictures: {
    label: "Add from pictures",
    hint: "A photo of a sheet with one row for each class, or a file for each drawing.",
  },
  pictures: "Drawings in your pictures",
  picturesHint: "Check the class of each row. Tap a drawing to leave it out.",
  isOne: { label: "One drawing in each picture", hint: "Use this if a drawing was cut into parts." },
  rowClass: (number: number) => `Class of row ${number}`,
  leaveOut: "Leave this row out",
  foundDrawing: (number: number, row: number) => `Drawing ${number} of row ${row}`,
  nothingFound: (name: string) => `No drawing found in “${name}”. Try a darker pen, or move closer.`,
  addFound: (drawn: number) => `Add ${some(drawn, "drawing")}`,
  added: (drawn: number) => (drawn ? `Added ${some(drawn, "drawing")}.` : "The project already has these drawings."),

  classesSentence:
    "Name your classes, then draw about five examples of each. Vary them a little, as other people would.",
  className: (number: number) => `Class ${number}`,
  nameOf: (number: number) => `Name of class ${number}`,
  nameTaken: (name: string) => `There is already a class called “${name}”.`,
  addClass: "Add a class",
  deleteClass: (name: string) => `Delete the class ${name}`,
  counts(own: { test: boolean }[]): string {
    const tests = own.filter(({ test }) => test).length;
    return `${count(own.length - tests)} for training${tests ? `, ${count(tests)} for testing` : ""}`;
  },
  testMark: "test",
  openDrawing: ({ label, test }: { label: string; test: boolean }) => `A ${test ? "test " : ""}drawing of ${label}`,
  drawing: "Drawing",
  drawnBy: (writer: string) => (writer ? `Drawn by ${writer}` : ""),
  itsClass: { label: "Class", hint: "Change it if the drawing has the wrong label." },
  itsUse: { label: "It is for", hint: "The model never learns a test drawing." },
  deleteDrawing: "Delete this drawing",
  deleted: (names: string[], drawn: number) =>
    `Deleted ${[names.length && classes(names.length), drawn && some(drawn, "drawing")].filter(Boolean).join(" and ")}.`,
  tooManyClasses: (most: number) => `A project holds at most ${classes(most)}.`,
  tooManyDrawings: (most: number) => `A project holds at most ${some(most, "drawing")}.`,

  needsTest:
    "A fair score needs drawings that the model has not learnt. Choose “Testing” under the pad and let a friend draw, or open their file under Files.",
  testing: "The model is reading the test drawings.",
  score: (right: number, all: number) =>
    `The model reads ${count(right)} of ${some(all, "test drawing")} correctly (${percent(right / all, 0)}). ` +
    "It has not learnt any of them. Here it must always name a class.",
  share: (right: number, all: number) =>
    all && !isNaN(right) ? `${count(right)} of ${count(all)} (${percent(right / all, 0)})` : "–",
  person,
  personColumns: ["Person", "Learnt", "Test score", "Change"],
  classColumns: ["Class", "Test score"],
  onlyTest: "Only test",
  learnAll: "Learn them",

  experimentNeeds: "This needs training drawings of two classes, and test drawings",
  experimentHint:
    "The three switches change the model on the pad too. Only Forward-Forward can answer “None of these”.",

  breakNeeds: "The errors need test drawings. Choose “Testing” under the pad, and let a friend draw.",
  breakHint: "Errors are on your test drawings, plain and distorted by the sliders. A ? marks a close call.",
  ownModel: "Your model",
  fixedModel: "Its fixed copy",
  fixHint: "Trains a copy on your training drawings, distorted like this. The pad keeps your model.",

  filesSentence: "Your project is saved in this browser as you work. Files carry it to other people.",
  saveProject: { label: "Save the project", hint: "One file, with the classes and every drawing." },
  merge: { label: "Merge projects", hint: "Adds the drawings in one or many files. Classes are matched by name." },
  mergeAsTest: { label: "Open as a test", hint: "The same, but the model is only tested on these drawings." },
  writerFrom: (file: string) => [...file.replace(/(\.jsonl)?(\.txt)?$/i, "")].slice(0, 40).join("").trim(),
  tooLarge: (megabytes: number) => `a project file is at most ${megabytes} MB, and this is larger`,
  savePage: { label: "Save as a web page", hint: "One small HTML file that recognises your symbols, with no network." },
  invitation: "Draw one of these:",
  newProject: { label: "Start a new project", hint: "This one stays on the Saved page." },
};

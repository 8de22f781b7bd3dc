// A project's classes and drawings, and every change that can be made to them. No function here changes its input.
import { readLabelledDrawings, type LabelledDrawing } from "goodness";
import { drawings as text } from "../strings/drawings";

export type Drawing = Required<LabelledDrawing>;

export interface Project {
  classes: string[];
  drawings: Drawing[];
}

export const MOST_CLASSES = 64;
export const LONGEST_NAME = 40;
const MOST_DRAWINGS = 10_000;

export const blankProject = (): Project => ({ classes: [text.className(1), text.className(2)], drawings: [] });

/** The same letters may be typed in more than one way, and must still name one class. */
export const tidyName = (name: string): string => name.trim().normalize();

/** The class that a file is named after, as in "star 3.png". */
export function classFor(fileName: string, classes: string[]): string | undefined {
  const stem = tidyName(fileName.replace(/\.[^.]*$/, ""));
  const fits = (name: string): boolean => stem.startsWith(name) && !/^\p{L}/u.test(stem.slice(name.length));
  return classes.filter(fits).sort((a, b) => b.length - a.length)[0];
}

const lines = new WeakMap<Drawing, string>();

function lineOf(drawing: Drawing): string {
  const { label, writer, test, strokes } = drawing;
  const line = lines.get(drawing) ?? JSON.stringify({ label, writer, test, strokes });
  lines.set(drawing, line);
  return line;
}

/** A stroke file. It begins with a line for each class, so that their order and the empty ones are kept. */
export function fileOf({ classes, drawings }: Project): string {
  return [...classes.map((label) => JSON.stringify({ label, strokes: [] })), ...drawings.map(lineOf), ""].join("\n");
}

/** Throws, with the cause, if this is no stroke file or is past a limit. */
export function projectFrom(file: Uint8Array): Project {
  const all = (readLabelledDrawings(file) as Drawing[]).map((each) => ({ ...each, label: tidyName(each.label) }));
  const classes = [...new Set(all.map(({ label }) => label))];
  return { classes, drawings: all.filter(({ strokes }) => strokes.some((stroke) => stroke.length > 0)) };
}

/** `project`, then whatever is new in `other`. Classes are matched by name. Throws if that is past a limit. */
export function merged(project: Project, other: Project): Project {
  const ink = (drawing: Drawing): string => lineOf(drawing).slice(lineOf(drawing).lastIndexOf('"strokes"'));
  const seen = new Set(project.drawings.map(ink));
  const drawings = [...project.drawings];
  for (const drawing of other.drawings) {
    if (!seen.has(ink(drawing))) drawings.push(drawing);
    seen.add(ink(drawing));
  }
  const classes = [...new Set([...project.classes, ...other.classes])];
  if (classes.length > MOST_CLASSES) throw new Error(text.tooManyClasses(MOST_CLASSES));
  if (drawings.length > MOST_DRAWINGS) throw new Error(text.tooManyDrawings(MOST_DRAWINGS));
  return { classes, drawings };
}

export function withNewClass(project: Project): Project {
  let number = project.classes.length + 1;
  while (project.classes.includes(text.className(number))) number++;
  return merged(project, { classes: [text.className(number)], drawings: [] });
}

/** Gives the drawings that are `chosen` these properties. */
export function amended(project: Project, chosen: (drawing: Drawing) => boolean, change: Partial<Drawing>): Project {
  return { ...project, drawings: project.drawings.map((each) => (chosen(each) ? { ...each, ...change } : each)) };
}

export function renamed(project: Project, from: string, to: string): Project {
  if (project.classes.includes(to)) throw new Error(text.nameTaken(to));
  const { drawings } = amended(project, ({ label }) => label === from, { label: to });
  return { classes: project.classes.map((name) => (name === from ? to : name)), drawings };
}

export function without(project: Project, { classes, drawings }: Project): Project {
  const unwanted = new Set(drawings);
  return {
    classes: project.classes.filter((name) => !classes.includes(name)),
    drawings: project.drawings.filter((drawing) => !unwanted.has(drawing)),
  };
}

// Reads and checks the files in www/lessons, so that the page needs no parser. docs/teaching.md describes their form.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { inRoot } from "./process.js";

const text = v.string("This should be text. If it holds a colon, put it in quotation marks.");
const texts = v.array(text, "This should be a list.");
const count = v.pipe(v.string(), v.regex(/^[1-9]\d*$/, "This should be a whole number from 1."), v.transform(Number));
const flag = v.optional(
  v.pipe(
    v.picklist(["true", "false"]),
    v.transform((word) => word === "true"),
  ),
  "false",
);
const views = v.optional(texts, []);

/** @template {v.ObjectEntries} Entries @param {Entries} entries */
function fields(entries) {
  const keys = Object.keys(entries).join(", ");
  return v.strictObject(entries, ({ received }) =>
    received === "undefined" ? "This is missing." : `The keys here are: ${keys}.`,
  );
}

const step = v.pipe(
  fields({
    minutes: count,
    optional: flag,
    lab: v.picklist(["reader", "points", "digits", "drawings"]),
    setup: v.optional(text, ""),
    show: fields({ controls: views, picture: views, results: views, below: views, more: views }),
    right: count,
    sketch: flag,
    words: fields({
      short: text,
      title: text,
      intro: texts,
      question: text,
      options: v.pipe(texts, v.minLength(2, "A guess needs two options or more.")),
      tasks: texts,
      reveal: texts,
      exercise: text,
      answer: text,
    }),
  }),
  v.forward(
    v.check(({ right, words }) => right <= words.options.length, "No option has this number. The first is 1."),
    ["right"],
  ),
);

const stepId = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z-]*$/, "A step's name has only small letters and hyphens."),
  v.notValues(["guide", "worksheet", "answers", "hand-in"], "Another page of the lesson has this name."),
);

const lessonFile = fields({
  words: fields({ title: text, summary: text, prepare: v.optional(texts, []), misconceptions: v.optional(texts, []) }),
  steps: v.pipe(v.record(stepId, step), v.minEntries(1, "A lesson needs a step.")),
});

// A term that has no other forms in English may have some in another language.
const glossaryFile = fields({
  words: v.record(text, fields({ term: text, forms: v.optional(text, ""), meaning: text })),
});

/** Throws an error that names each mistake and its place. @param {string} name @param {string} source */
export function parseLesson(name, source) {
  /** @param {string} problem */
  const mistake = (problem) => new Error(`www/lessons/${name} has a mistake.\n${problem}`);
  if (name !== "glossary.yaml" && !/^\d+-[a-z][a-z-]*\.yaml$/.test(name)) {
    throw mistake("Its name should be a number and small letters, as in 6-my-lesson.yaml.");
  }
  let data;
  try {
    // All values are text, even "No" or 12.
    data = parse(source, { schema: "failsafe" });
  } catch (error) {
    throw mistake(/** @type {Error} */ (error).message);
  }
  const { success, output, issues } = v.safeParse(name === "glossary.yaml" ? glossaryFile : lessonFile, data);
  if (success) return output;
  throw mistake(issues.map((issue) => `${v.getDotPath(issue) ?? "The file"}: ${issue.message}`).join("\n"));
}

/** `glossary.yaml?terms` has no meanings, which keeps them out of the first load. @type {import("vite").Plugin} */
export const lessons = {
  name: "lessons",
  transform(source, id) {
    const [name, query] = basename(id).split("?");
    if (!name.endsWith(".yaml")) return null;
    const file = JSON.stringify(parseLesson(name, source), (key, value) =>
      query === "terms" && key === "meaning" ? undefined : value,
    );
    return `export default ${file};`;
  },
};

/** What a translation holds of each file, by its name. */
export function lessonWords() {
  const names = readdirSync(inRoot("www/lessons")).filter((name) => name.endsWith(".yaml"));
  const groups = names.map((name) => {
    const file = parseLesson(name, readFileSync(inRoot(`www/lessons/${name}`), "utf8"));
    const steps = Object.entries("steps" in file ? file.steps : {}).map(([id, { words }]) => [id, { words }]);
    const words = { words: file.words, ...(steps.length > 0 && { steps: Object.fromEntries(steps) }) };
    return [basename(name, ".yaml"), words];
  });
  return Object.fromEntries(groups);
}

// From a handed-in file to a report. Anyone can edit such a file, so only checked values are taken from it.
import * as v from "valibot";
import { reports as text } from "../strings/reports";
import type { Report } from "./report";
import { FORMAT_VERSION } from "./write";

const MOST_MEGABYTES = 30;
const MOST_STEPS = 50;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e15));
const hash = v.pipe(v.string(), v.regex(/^(#\/|$)/));
const png = v.pipe(v.string(), v.startsWith("data:image/png;base64,"));

const STEP = v.object({
  step: v.string(),
  number: v.pipe(whole, v.maxValue(MOST_STEPS)),
  title: v.string(),
  question: v.string(),
  guess: v.optional(v.object({ index: whole, text: v.string(), isRight: v.boolean() })),
  exercise: v.string(),
  answer: v.string(),
  link: hash,
  scores: v.array(v.string()),
  pictures: v.array(v.object({ title: v.string() })),
});

const REPORT = v.object({
  lesson: v.string(),
  lessonTitle: v.string(),
  home: hash,
  name: v.string(),
  changed: whole,
  steps: v.pipe(v.array(STEP), v.maxLength(MOST_STEPS)),
});

const NEWER = v.object({ version: v.pipe(v.number(), v.minValue(FORMAT_VERSION + 1)) });

/** Throws with the cause. */
export async function readReport(file: File): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(text.tooLarge(MOST_MEGABYTES));
  // A parsed document is inert: it runs no script and fetches nothing.
  const page = new DOMParser().parseFromString(await file.text(), "text/html");
  const data = v.safeParse(v.pipe(v.string(), v.parseJson()), page.body.dataset.goodnessReport).output;
  if (v.is(NEWER, data)) throw new Error(text.newer);
  const sources = [...page.querySelectorAll(".report img")].map((image) => image.getAttribute("src"));
  try {
    const report = v.parse(REPORT, data);
    const steps = report.steps.map((step) => ({
      ...step,
      pictures: step.pictures.map(({ title }) => ({ title, source: v.parse(png, sources.shift()) })),
    }));
    return { ...report, steps };
  } catch {
    throw new Error(text.notReport);
  }
}

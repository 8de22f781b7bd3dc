// A report as one HTML file, which holds no code.
import * as v from "valibot";
import { fileName } from "../saved/item";
import { reach } from "../shell/links";
import { reports as text } from "../strings/compiled/reports";
import { h } from "../ui";
import style from "./report.css?inline";
import { authorOf, reportView } from "./view";

const FORMAT_VERSION = 1;
const MOST_MEGABYTES = 30;
const MOST_STEPS = 50;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e15));
const hash = v.pipe(v.string(), v.regex(/^(#\/|$)/));
const png = v.pipe(v.string(), v.startsWith("data:image/png;base64,"));

/** A student's work on one step. It holds the questions too, so it reads the same in any language or release. */
const STEP = v.object({
  step: v.string(),
  number: v.pipe(whole, v.maxValue(MOST_STEPS)),
  title: v.string(),
  question: v.string(),
  guess: v.optional(v.object({ index: whole, text: v.string(), isRight: v.boolean() })),
  exercise: v.string(),
  answer: v.string(),
  /** Opens the set-up. */
  link: hash,
  scores: v.array(v.string()),
  pictures: v.array(v.object({ title: v.string(), source: png })),
});

/** A student's work on one lesson, or on one question of a teacher's. */
const REPORT = v.object({
  lesson: v.string(),
  lessonTitle: v.string(),
  /** Where the work goes on. */
  home: hash,
  name: v.string(),
  /** In milliseconds since 1970. */
  changed: whole,
  steps: v.pipe(v.array(STEP), v.maxLength(MOST_STEPS)),
});

export type Report = v.InferOutput<typeof REPORT>;

const NEWER = v.object({ version: v.pipe(v.number(), v.minValue(FORMAT_VERSION + 1)) });

export function reportFile(report: Report): File {
  const title = `${authorOf(report)} - ${report.lessonTitle}`;
  // The pictures are in the document already.
  const data = JSON.stringify({ version: FORMAT_VERSION, ...report }, (key, value: unknown) =>
    key === "source" ? undefined : value,
  );
  // A file's address names its owner's folders.
  const site = reach(location.href) === "file" ? undefined : location.origin + location.pathname;
  const page = h(
    "html",
    { lang: document.documentElement.lang },
    h(
      "head",
      h("meta", { charset: "utf-8" }),
      h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      h("title", title),
      h("style", "body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.45 sans-serif }", style),
    ),
    h("body", { "data-goodness-report": data }, reportView(report, site), h("p", h("small", text.reopen))),
  );
  return new File([`<!doctype html>\n${page.outerHTML}\n`], fileName({ name: title }, "html"), { type: "text/html" });
}

/** Anyone can edit such a file, so only checked values are taken from it. Throws with the cause. */
export async function readReport(file: File): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(text.tooLarge(MOST_MEGABYTES));
  // A parsed document is inert: it runs no script and fetches nothing.
  const page = new DOMParser().parseFromString(await file.text(), "text/html");
  const sources = [...page.querySelectorAll(".report img")].map((image) => image.getAttribute("src"));
  const reviver = (key: string, value: unknown): unknown =>
    key === "pictures" && Array.isArray(value) ? value.map((each) => ({ ...each, source: sources.shift() })) : value;
  const data = v.safeParse(v.pipe(v.string(), v.parseJson({ reviver })), page.body.dataset.goodnessReport).output;
  if (v.is(NEWER, data)) throw new Error(text.newer);
  const report = v.safeParse(REPORT, data);
  if (!report.success) throw new Error(text.notReport);
  return report.output;
}

// A report as a document. Goodness and the saved file show the same one.
import { short } from "../strings/formats";
import { reports as text } from "../strings/compiled/reports";
import { saved } from "../strings/saved";
import { h, type Child } from "../ui";
import type { Report, StepWork } from "./report";

const LONGEST_SET_UP = 160;

export const authorOf = ({ name }: Report): string => name.trim() || text.nameless;

function stepView(work: StepWork, site: string | undefined): HTMLElement {
  const { number, title, question, guess, exercise, answer, scores, pictures, link } = work;
  const entry = (term: string, description: Child): Child => [h("dt", term), h("dd", description)];
  const setUp = short(link, undefined, LONGEST_SET_UP);
  return h(
    "section",
    h("h3", text.numbered(number, title)),
    h(
      "dl",
      guess && entry(text.guess, [h("p", question), h("blockquote", guess.text)]),
      entry(text.answer, [h("p", exercise), answer.trim() ? h("blockquote", answer) : h("p", h("i", text.noAnswer))]),
      scores.length > 0 &&
        entry(
          text.scores,
          scores.map((score) => h("p", score)),
        ),
      link && entry(text.setUp, h("a", { href: site !== undefined && site + link }, setUp)),
    ),
    pictures.map(({ title, source }) => h("img", { alt: title, src: source })),
  );
}

/** `site` is the address before the "#" of each link, if there is one that its reader could follow. */
export function reportView(report: Report, site: string | undefined): HTMLElement {
  const { lessonTitle, changed, steps } = report;
  return h(
    "article.report",
    h("h2", { tabindex: -1 }, authorOf(report)),
    h("p", lessonTitle, " · ", saved.date(changed)),
    steps.map((work) => stepView(work, site)),
  );
}

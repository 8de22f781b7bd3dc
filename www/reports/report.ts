// What a student hands in, and how it is kept.
import type { Kind, Work } from "../saved/item";
import { reports as text } from "../strings/compiled/reports";
import type { Report } from "./file";

export type { Report };
export type StepWork = Report["steps"][number];

export const answersIn = ({ steps }: Report): number => steps.filter(({ answer }) => answer.trim()).length;
export const hasWork = ({ steps }: Report): boolean => steps.some(({ guess, answer }) => guess || answer.trim());

export const answersKind: Kind<Report> = {
  name: "answers",
  label: text.kind,
  link: ({ id }) => `#/reports/${id}`,
  toFile: async (report) => (await import("./file")).reportFile(report),
};

export function answersWork(report: Report): Work<Report> {
  const about = text.about(answersIn(report));
  const name = report.name.trim();
  return {
    kind: answersKind,
    name: report.lessonTitle,
    about: name ? text.aboutWhose(name, about) : about,
    content: report,
  };
}

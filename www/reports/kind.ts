import type { Kind, Work } from "../saved/item";
import { reports as text } from "../strings/reports";
import { answersIn, type Report } from "./report";

export const answersKind: Kind<Report> = {
  name: "answers",
  label: text.kind,
  link: ({ id }) => `#/reports/${id}`,
  toFile: async (report) => (await import("./write")).reportFile(report),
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

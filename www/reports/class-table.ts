// Many reports, a row each.
import { reports as text } from "../strings/compiled/reports";
import { saved } from "../strings/saved";
import { button, dataTable, h, scroller, tableRow, type Table } from "../ui";
import { answersIn, type Report, type StepWork } from "./report";
import { authorOf } from "./view";

const rightGuesses = ({ steps }: Report): number => steps.filter(({ guess }) => guess?.isRight).length;
const guesses = ({ steps }: Report): number => steps.filter(({ guess }) => guess).length;

function stepNumbers(all: Report[]): number[] {
  return [...new Set(all.flatMap(({ steps }) => steps.map(({ number }) => number)))].sort((a, b) => a - b);
}

function stepsOf({ steps }: Report, numbers: number[]): (StepWork | undefined)[] {
  return numbers.map((number) => steps.find((step) => step.number === number));
}

export function classCsv(all: Report[]): Table {
  const numbers = stepNumbers(all);
  const parts = [text.guess, text.rightGuess, text.answer, text.scores];
  const cells = ({ guess, answer = "", scores = [] }: Partial<StepWork> = {}): Table[number] => [
    guess?.text ?? "",
    guess ? Number(guess.isRight) : "",
    answer,
    scores.join("\n"),
  ];
  return [
    [...text.columns, ...numbers.flatMap((number) => parts.map((part) => text.stepColumn(number, part)))],
    ...all.map((report) => [
      report.name,
      report.lessonTitle,
      new Date(report.changed).toISOString(),
      rightGuesses(report),
      answersIn(report),
      ...stepsOf(report, numbers).flatMap((step) => cells(step)),
    ]),
  ];
}

export function classTable(all: Report[], show: (report: Report) => void): HTMLElement {
  const numbers = stepNumbers(all);
  const head = [...text.columns, ...numbers.map((number) => text.stepColumn(number, text.answer))];
  const row = (report: Report): HTMLElement =>
    tableRow([
      button({ label: authorOf(report), kind: "quiet", onClick: () => show(report) }),
      report.lessonTitle,
      saved.date(report.changed),
      guesses(report) > 0 && text.outOf(rightGuesses(report), guesses(report)),
      answersIn(report),
      ...stepsOf(report, numbers).map((step) => h("div.reports-answer", step?.answer)),
    ]);
  return scroller("reports-table", text.table, dataTable("reports-rows", head, all.map(row)));
}

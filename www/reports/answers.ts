// What a lesson's step shows for guessing, answering and handing in.
import { signal, type Signal } from "@preact/signals-core";
import { linkToHere, room } from "../shell/address-bar";
import { reports as text } from "../strings/compiled/reports";
import { short } from "../strings/formats";
import { button, download, exportsIn, follow, h, more, notify, notifyError, textInput, uniqueId } from "../ui";
import { notebookFor } from "./notebook";
import { hasWork, type StepWork } from "./report";
import "./answers.css";

const LONGEST_NAME = 80;
const LONGEST_ANSWER = 5000;
const LONGEST_TITLE = 50;

export interface Question {
  lesson: string;
  lessonTitle: string;
  /** The "#/…" where the work goes on, if that is not the lesson's first step. */
  home?: string;
  step: string;
  number: number;
  title: string;
  question: string;
  options: string[];
  /** The index of the right option. */
  right: number;
  exercise: string;
}

/** What each answer box does to note its figure, if that is on show. */
const recorders = new Set<() => Promise<void>>();
const recordFigures = (): Promise<unknown> => Promise.all([...recorders].map((record) => record()));
// This comes before "hashchange", while the step that is being left is still on show.
addEventListener("popstate", recordFigures);

function workOn({ lesson, step }: Question): StepWork | undefined {
  return notebookFor(lesson).report.value?.steps.find((work) => work.step === step);
}

function note(asked: Question, change: Partial<StepWork>): Promise<void> {
  const { lesson, lessonTitle, home = `#/lesson/${lesson}`, step, number, title, question, exercise } = asked;
  return notebookFor(lesson).change((report) => {
    const { name = "", steps = [] } = report ?? {};
    const old = steps.find((work) => work.step === step) ?? { answer: "", link: "", scores: [], pictures: [] };
    const work = { ...old, step, number, title, question, exercise, ...change };
    const all = [...steps.filter((other) => other.step !== step), work].sort((a, b) => a.number - b.number);
    return { lesson, lessonTitle, home, name, changed: 0, steps: all };
  });
}

export function guessOf(asked: Question): Signal<number | undefined> {
  const guess = signal<number>();
  notebookFor(asked.lesson).report.subscribe(() => (guess.value = workOn(asked)?.guess?.index));
  guess.subscribe((index) => {
    if (index === undefined || index === workOn(asked)?.guess?.index) return;
    void note(asked, { guess: { index, text: asked.options[index], isRight: index === asked.right } });
  });
  return guess;
}

function onShow(figure: HTMLElement): Pick<StepWork, "scores" | "pictures"> {
  const results = [...figure.querySelectorAll<HTMLElement>(".stat, [role=status], [data-result]")];
  function words(result: HTMLElement): string {
    const [value, label] = [...result.children].map(({ textContent }) => textContent);
    const whose = result.closest("[data-learner]")?.querySelector(".figure-title")?.textContent;
    const said = result.matches(".stat") ? `${label}: ${value}` : result.textContent;
    return said && whose ? `${whose} · ${said}` : said;
  }
  return {
    scores: results.flatMap((result) => (result.offsetWidth > 1 && words(result)) || []),
    pictures: exportsIn(figure).flatMap(({ title, draw }) => (draw ? { title, source: draw().toDataURL() } : [])),
  };
}

/** The written question with a box for its answer. `figure` is recorded as the student leaves it. */
export function answerBox(asked: Question, figure: HTMLElement, link: () => string): HTMLElement {
  const notebook = notebookFor(asked.lesson);
  const id = uniqueId();
  const box = h("textarea", { id, rows: 2, maxlength: LONGEST_ANSWER, placeholder: text.write });
  follow(
    () => workOn(asked)?.answer ?? "",
    (answer) => box.value !== answer && (box.value = answer),
  );

  // After a reload the figure is untrained again, and must not replace the one that was worked on.
  let isUsed = false;
  for (const name of ["pointerdown", "click", "keydown"]) figure.addEventListener(name, () => (isUsed = true), true);
  async function record(): Promise<void> {
    const work = workOn(asked);
    if (!box.isConnected || !(isUsed || (work && !work.link))) return;
    await note(asked, { ...onShow(figure), link: link() });
  }
  recorders.add(record);
  box.addEventListener("input", () => note(asked, { answer: box.value }));
  box.addEventListener("change", record);

  function goOn(): void {
    notebook.open(notebook.earlier.value);
    box.focus();
  }
  return h(
    "div.stack.answer-box",
    h("label", { for: id }, asked.exercise),
    box,
    h(
      "p.hint.row",
      { hidden: () => !notebook.earlier.value },
      () => text.earlier(notebook.earlier.value?.item.about ?? ""),
      button({ label: text.goOn, kind: "quiet", onClick: goOn }),
    ),
  );
}

export function handIn(lesson: string): HTMLElement {
  const notebook = notebookFor(lesson);
  const name = signal("");
  notebook.report.subscribe((report) => (name.value = report?.name || name.peek()));
  const sign = (): Promise<void> =>
    notebook.change((report) => (report && report.name !== name.value ? { ...report, name: name.value } : undefined));
  const field = textInput({ ...text.name, value: name, longest: LONGEST_NAME });
  field.addEventListener("change", sign);
  const outcome = signal("");

  async function save(): Promise<void> {
    await recordFigures();
    await sign();
    const report = notebook.report.value;
    if (!report || !hasWork(report)) return void (outcome.value = text.needsWork);
    if (!report.name.trim()) {
      outcome.value = text.needsName;
      return field.querySelector("input")?.focus();
    }
    const file = await (await import("./file")).reportFile(report);
    download(file.name, file, file.type);
    outcome.value = text.handedIn;
  }
  function startAgain(): void {
    if (notebook.report.value && hasWork(notebook.report.value)) notify(text.startedAgain);
    name.value = outcome.value = "";
    notebook.open();
  }
  return h(
    "div.stack.hand-in",
    field,
    h(
      "div.row",
      button({ label: text.handIn, icon: "download", once: true, onClick: () => save().catch(notifyError) }),
      button({ label: text.nextStudent, kind: "quiet", onClick: startAgain }),
    ),
    h("p.hint", { "aria-live": "polite" }, outcome),
  );
}

/** A question from a teacher's link, about what `page` shows. It is handed in as a lesson of one step. */
export function teacherQuestion(exercise: string, page: HTMLElement): HTMLElement {
  const [lesson, title] = [`ask:${exercise}`, text.teacherQuestion];
  const link = (): string => new URL(linkToHere(room.value)).hash;
  const lessonTitle = short(exercise, undefined, LONGEST_TITLE);
  const asked = { lesson, lessonTitle, home: link(), step: "ask", number: 1, title, exercise };
  return h(
    "section.teacher-question",
    { "aria-label": title },
    answerBox({ ...asked, question: "", options: [], right: 0 }, page, link),
    more(handIn(lesson), text.handIn),
  );
}

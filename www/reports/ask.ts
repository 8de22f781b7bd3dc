import { room } from "../shell/room";
import { linkToHere } from "../shell/share";
import { short } from "../strings/formats";
import { reports as text } from "../strings/reports";
import { h, more } from "../ui";
import { answerBox, handIn } from "./answers";

const LONGEST_TITLE = 50;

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

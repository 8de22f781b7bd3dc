import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { lessonWords, parseLesson } from "../../scripts/lib/lessons.js";

const example = /```yaml\n(.*?)```/s.exec(readFileSync("docs/teaching.md", "utf8"))![1];

test("the manual's example is a lesson", () => {
  expect(parseLesson("6-moons.yaml", example)).toMatchObject({ steps: { moons: { minutes: 6, right: 2 } } });
});

for (const [right, wrong, message] of [
  ["right: 2", "right: 3", "steps.moons.right: No option has this number"],
  ["minutes: 6", "minutes: six", "steps.moons.minutes: This should be a whole number"],
  ["question:", "questoin:", "steps.moons.words.question: This is missing"],
  ["picture:", "pictures:", "steps.moons.show.pictures: The keys here are: controls, picture"],
  ["- Train", "- First: train", "steps.moons.words.tasks.0: This should be text. If it holds a colon"],
  ["    lab:", "  lab:", "at line"],
]) {
  test(`a lesson file with “${wrong.trim()}” is refused, with the place`, () => {
    const read = () => parseLesson("6-moons.yaml", example.replace(right, wrong));
    expect(read).toThrow("www/lessons/6-moons.yaml has a mistake.");
    expect(read).toThrow(message);
  });
}

test("every term that a lesson introduces is in the glossary", () => {
  const { glossary, ...lessons } = lessonWords();
  const entries = Object.values<{ term: string; forms?: string }>(glossary.words);
  const known = entries.flatMap(({ term, forms = "" }) => `${term}, ${forms}`.toLowerCase().split(", "));
  const introduced = [...JSON.stringify(lessons).matchAll(/\*([^*]+)\*/g)].map(([, term]) => term.toLowerCase());
  expect(introduced.length).toBeGreaterThan(40);
  expect(introduced.filter((term) => !known.includes(term))).toEqual([]);
});

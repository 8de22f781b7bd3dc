// The score on drawings that the model has not learnt: in all, for each class and for each person.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Strokes } from "goodness";
import { scoreOf } from "../../digits/errors";
import { confusionView } from "../../digits/views/confusion";
import { jobStatus, lead } from "../../digits/views/parts";
import { drawings as text } from "../../strings/drawings";
import { button, h, job, keyed, together, type Child } from "../../ui";
import { amended, fileOf } from "../project";
import { worker, type Recogniser } from "../recogniser";
import type { Workbench } from "../workbench";

function table(columns: string[], rows: () => Child[][]): HTMLElement {
  const row = ([name, ...cells]: Child[]): HTMLElement =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", cell)),
    );
  const head = columns.map((name) => h("th", { scope: "col" }, name));
  return h("table.drawings-scores", h("tr", head), () => rows().map(row));
}

export function testPanel(
  bench: Workbench,
  recogniser: Recogniser,
  shown: ReadonlySignal<boolean>,
  send: (strokes: Strokes) => void,
): HTMLElement {
  const { project } = bench;
  const tests = computed(() => project.value.drawings.filter(({ test }) => test));
  const question = computed(() => {
    const file = recogniser.file.value;
    return shown.value && file && tests.value.length > 0 ? { file, project: fileOf(project.value) } : undefined;
  });
  const testing = job(
    () => question.value,
    async (asked, signal) => ({ asked, ...(await worker.until(signal).test(asked.file, asked.project)) }),
  );
  const result = computed(() => (testing.result.value?.asked === question.value ? testing.result.value : undefined));
  const isRight = (row: number): boolean => result.value?.labels[row] === result.value?.predictions[row];

  function sentence(): string {
    if (!recogniser.isPossible.value) return text.needsDrawings;
    if (tests.value.length === 0) return text.needsTest;
    if (!result.value) return text.testing;
    return text.score(tests.value.filter((_, row) => isRight(row)).length, tests.value.length);
  }

  function person(writer: string): Child[] {
    const theirs = project.value.drawings.filter((drawing) => drawing.writer === writer);
    const rows = [...tests.value.keys()].filter((row) => tests.value[row].writer === writer);
    const test = rows.length < theirs.length;
    const move = (): unknown => bench.change((now) => amended(now, (each) => each.writer === writer, { test }));
    return [
      text.person(writer),
      theirs.length - rows.length,
      text.share(result.value ? rows.filter(isRight).length : NaN, rows.length),
      button({ label: test ? text.onlyTest : text.learnAll, kind: "quiet", once: true, onClick: move }),
    ];
  }
  function ofClass(name: string, label: number): Child[] {
    const { right = NaN, images = 0 } = result.value ? scoreOf(result.value.confusion, label) : {};
    return [name, text.share(right, images)];
  }

  const writers = (): string[] => [...new Set(project.value.drawings.map(({ writer }) => writer))];
  const scores = (): Child => [
    keyed(
      () => JSON.stringify(project.value.classes),
      () => confusionView(project.value.classes, result, (row) => send(tests.value[row].strokes)),
    ),
    table(text.classColumns, () => project.value.classes.map(ofClass)),
  ];
  return h(
    "div.stack.digits-testing",
    h("div", { role: "status" }, lead(sentence)),
    keyed(
      () => tests.value.length > 0 && recogniser.isPossible.value,
      (canScore) => canScore && scores(),
    ),
    keyed(
      () => writers().length > 0,
      (some) => some && table(text.personColumns, () => writers().map(person)),
    ),
    jobStatus(together([testing, recogniser.training])),
  );
}

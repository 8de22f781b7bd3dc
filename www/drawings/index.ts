// The student's own recogniser: the pad on one side, and on the other its classes, its test and its experiments.
import { computed, signal } from "@preact/signals-core";
import { projectPage, type DrawingGroup, type Model, type ProjectLab, type Strokes } from "goodness";
import { breakView, bringIntoView, confusionView, experimentView, jobAbout, jobStatus, labPage } from "../image-lab";
import { lead, mergeFiles, modelExports, saver, whileShown, whyPanel } from "../image-lab";
import type { Shown, Source, Subject } from "../image-lab";
import { linkSettings, type Settings } from "../shell/settings";
import { drawings as text } from "../strings/drawings";
import { button, dataTable, fileDrop, h, tableRow, together, when, type Child } from "../ui";
import { spawn } from "../worker/client";
import { classesPanel } from "./classes";
import { collector, type Collector } from "./collect";
import { change, classNames, item, model, modelFile, openProject, projectFile, SCHEMA } from "./project";
import { strokesOf, summary, trainAs, training, worker } from "./project";

const MOST_MEGABYTES = 50;

/** The project's file, if it has test drawings. */
const testable = computed(() => (summary.value.tests.length > 0 ? projectFile.value : undefined));

export function page(shown: Shown): HTMLElement {
  const settings = linkSettings("drawings", SCHEMA);
  trainAs(settings, shown);
  const pad = collector(settings.prompt);

  function sendToPad(strokes: Strokes): void {
    pad.show(strokes);
    bringIntoView(pad.element);
  }
  const element = labPage({
    shown,
    settings,
    words: text,
    open: openProject,
    pad: [h("h1", () => item.value?.name ?? text.title), pad.element],
    panels: {
      classes: classesPanel,
      test: (shown) => testPanel(shown, sendToPad),
      why: (shown) => whyPanel(whileShown(shown, model), pad.image),
      break: (shown) => breakPanel(settings, pad, shown),
      experiment: (shown) => experimentPanel(settings, shown),
      files: filesPanel,
    },
    note: text.shareNote,
  });
  element.classList.add("drawings");
  return element;
}

/** The score on drawings that the model has not learnt: in all, for each class and for each person. */
export function testPanel(shown: Shown, send: (strokes: Strokes) => void): HTMLElement {
  const subject = whileShown(shown, () =>
    testable.value && modelFile.value ? { drawings: testable.value, file: modelFile.value } : undefined,
  );
  const testing = jobAbout(subject, ({ drawings, file }, signal) => worker.until(signal).test(drawings, file));
  const mistakes = computed(() => testing.result.value?.mistakes);

  function sentence(): string {
    if (!summary.value.canTrain) return text.needsDrawings;
    if (!testable.value) return text.needsTest;
    return mistakes.value ? text.score(mistakes.value.total) : text.testing;
  }
  function scores(names: string[]): Child {
    const rows = names.map((name, label) => tableRow([name, () => text.share(mistakes.value?.classes[label])]));
    return [
      confusionView(names, mistakes, ({ row }) => send(strokesOf(summary.value.tests[row]))),
      dataTable("drawings-scores", text.classColumns, rows),
    ];
  }
  function person({ name, learnt }: DrawingGroup, place: number): HTMLElement {
    const move = (): void => change((project) => project.useWriter(name, learnt > 0));
    const mover = button({
      label: learnt > 0 ? text.onlyTest : text.learnAll,
      kind: "quiet",
      once: true,
      onClick: move,
    });
    return tableRow([text.person(name), learnt, () => text.share(testing.result.value?.people[place]), mover]);
  }
  function people(): Child {
    const all = summary.value.people;
    return all.length > 0 && dataTable("drawings-scores", text.personColumns, all.map(person));
  }
  const scored = (): string[] | false => summary.value.canTrain && !!testable.value && classNames.value;
  return h(
    "div.stack.digits-testing",
    h("div", { role: "status" }, lead(sentence)),
    when(scored, scores),
    people,
    jobStatus(together([testing, training])),
  );
}

function breakPanel(settings: Settings<typeof SCHEMA>, pad: Collector, shown: Shown): HTMLElement {
  const copy = signal<{ from: Uint8Array; file: Uint8Array }>();
  // A fixed copy lasts only as long as the model that it was made from.
  const fixedFile = computed(() => (copy.value?.from === modelFile.value ? copy.value?.file : undefined));
  const files = { [text.ownModel]: modelFile, [text.fixedModel]: fixedFile };
  return breakView({
    settings,
    pad,
    shown,
    images: testable,
    error: (drawings, file, distortion, signal) => worker.until(signal).distortedError(drawings, file, distortion),
    ids: () => Object.keys(files).filter((name) => files[name].value),
    chosen: () => modelFile.value && text.ownModel,
    modelOf: (name) => computed(() => files[name].value && { name, file: files[name].value }),
    async fix(distortion) {
      const { asked, file: from } = training.result.value ?? {};
      if (!asked || !from) return;
      copy.value = { from, file: await worker.api.fix(asked.drawings, from, distortion, asked.switches) };
    },
    caption: () => (!modelFile.value ? text.needsDrawings : testable.value ? text.breakHint : text.breakNeeds),
    fixHint: text.fixHint,
  });
}

function experimentPanel({ learner, edges, warps }: Settings<typeof SCHEMA>, shown: Shown): HTMLElement {
  // A worker of its own, so that the pad's model never waits for a curve.
  const own = spawn<ProjectLab>("drawings");
  const subject = whileShown(shown, (): Subject | undefined => {
    const [{ sizes }, drawings] = [summary.value, projectFile.value];
    if (sizes.length === 0) return undefined;
    return {
      sizes,
      measure: (experiment, asked, signal) => own.until(signal).experiment(drawings, experiment, asked),
    };
  });
  const switches = { learner, edges, warps };
  return experimentView({
    names: classNames,
    subject,
    switches,
    empty: text.experimentNeeds,
    hint: text.experimentHint,
  });
}

function standAlonePage(model: Model, title: string): string {
  const { invitation, clear, noneOfThese } = text;
  return projectPage(model, { language: document.documentElement.lang, title, invitation, clear, noneOfThese });
}

function filesPanel(): HTMLElement {
  const limit = { bytes: MOST_MEGABYTES * 1e6, refusal: text.tooLarge(MOST_MEGABYTES) };
  // Drawings that name nobody are told apart by their file.
  const merge = (files: File[], asTest: boolean): Promise<void> =>
    mergeFiles(files, limit, (file, name) => change((project) => project.merge(file, text.writerFrom(name), asTest)));
  const saved = (): Source<string> | undefined =>
    item.value && { content: projectFile.value, name: item.value.name, stem: item.value.name };
  // While a new model trains, the pad's is out of date.
  const trained = (): Source<Model> | undefined =>
    modelFile.value && model.value && { content: model.value, name: item.value?.name ?? text.title };
  return h(
    "div.stack.digits-files",
    lead(text.filesSentence),
    saver(saved, { ...text.saveProject, extension: "jsonl", write: (file) => file }),
    fileDrop({ id: "project-file", ...text.merge, multiple: true, onFiles: (files) => merge(files, false) }),
    fileDrop({ id: "test-file", ...text.mergeAsTest, multiple: true, onFiles: (files) => merge(files, true) }),
    saver(trained, { ...text.savePage, extension: "html", write: standAlonePage }),
    modelExports(trained),
    h(
      "div.control.file",
      button({ label: text.newProject.label, disabled: () => !item.value, onClick: () => openProject() }),
      h("p.hint", text.newProject.hint),
    ),
  );
}

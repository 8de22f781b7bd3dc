// The panels that the digit lab has too, here for the open project and its model.
import { computed, signal } from "@preact/signals-core";
import type { DrawingGroup, Model, Strokes } from "goodness";
import { breakView, confusionView, experimentView, jobAbout, jobStatus, lead, mergeFiles } from "../image-lab";
import { modelExports, saver, whileShown, type Shown, type Source, type Subject } from "../image-lab";
import type { Settings } from "../shell/settings";
import { drawings as text } from "../strings/drawings";
import { button, dataTable, fileDrop, h, tableRow, together, when, type Child } from "../ui";
import { spawn } from "../worker/client";
import type { Collector } from "./collect";
import { change, classNames, item, model, modelFile, openProject, project, projectFile, summary } from "./project";
import { training, worker, type SCHEMA } from "./project";
import { standAlonePage } from "./stand-alone";
import type { api } from "./worker";

const MOST_MEGABYTES = 50;

/** The project's file, if it has test drawings. */
const testable = computed(() => (summary.value.tests.length > 0 ? projectFile.value : undefined));

/** The score on drawings that the model has not learnt: in all, for each class and for each person. */
export function testPanel(shown: Shown, send: (strokes: Strokes) => void): HTMLElement {
  const subject = whileShown(shown, () =>
    testable.value && modelFile.value ? { drawings: testable.value, file: modelFile.value } : undefined,
  );
  const testing = jobAbout(subject, ({ drawings, file }, signal) => worker.until(signal).testProject(drawings, file));
  const mistakes = computed(() => testing.result.value?.mistakes);

  function sentence(): string {
    if (!summary.value.canTrain) return text.needsDrawings;
    if (!testable.value) return text.needsTest;
    return mistakes.value ? text.score(mistakes.value.total) : text.testing;
  }
  function scores(names: string[]): Child {
    const rows = names.map((name, label) => tableRow([name, () => text.share(mistakes.value?.classes[label])]));
    return [
      confusionView(names, mistakes, ({ row }) => send(project().strokes(summary.value.tests[row]))),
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
  const scored = (): string | false => summary.value.canTrain && !!testable.value && JSON.stringify(classNames());
  return h(
    "div.stack.digits-testing",
    h("div", { role: "status" }, lead(sentence)),
    when(scored, () => scores(classNames())),
    people,
    jobStatus(together([testing, training])),
  );
}

export function breakPanel(settings: Settings<typeof SCHEMA>, pad: Collector, shown: Shown): HTMLElement {
  const copy = signal<{ from: Uint8Array; file: Uint8Array }>();
  // A fixed copy lasts only as long as the model that it was made from.
  const fixedFile = computed(() => (copy.value?.from === modelFile.value ? copy.value?.file : undefined));
  const files = { [text.ownModel]: modelFile, [text.fixedModel]: fixedFile };
  return breakView({
    settings,
    pad,
    shown,
    images: testable,
    error: (drawings, file, distortion, signal) => worker.until(signal).distortProject(drawings, file, distortion),
    ids: () => Object.keys(files).filter((name) => files[name].value),
    chosen: () => modelFile.value && text.ownModel,
    modelOf: (name) => computed(() => files[name].value && { name, file: files[name].value }),
    async fix(distortion) {
      const { asked, file: from } = training.result.value ?? {};
      if (!asked || !from) return;
      copy.value = { from, file: await worker.api.fixProject(asked.drawings, from, distortion, asked.switches) };
    },
    caption: () => (!modelFile.value ? text.needsDrawings : testable.value ? text.breakHint : text.breakNeeds),
    fixHint: text.fixHint,
  });
}

export function experimentPanel({ learner, edges, warps }: Settings<typeof SCHEMA>, shown: Shown): HTMLElement {
  // A worker of its own, so that the pad's model never waits for a curve.
  const own = spawn<typeof api>("drawings");
  const subject = whileShown(shown, (): Subject | undefined => {
    const [{ sizes }, drawings] = [summary.value, projectFile.value];
    if (sizes.length === 0) return undefined;
    return {
      sizes,
      measure: (experiment, asked, signal) => own.until(signal).experimentOnProject(drawings, experiment, asked),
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

export function filesPanel(): HTMLElement {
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

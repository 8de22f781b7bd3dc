import { computed } from "@preact/signals-core";
import type { Model } from "goodness";
import { mergeFiles } from "../../digits/views/collect";
import { modelExports, saver, type Source } from "../../digits/views/exports";
import { lead } from "../../digits/views/parts";
import { drawings as text } from "../../strings/drawings";
import { button, fileDrop, h } from "../../ui";
import { amended, fileOf, merged, projectFrom, type Project } from "../project";
import type { Recogniser } from "../recogniser";
import { standAlonePage } from "../stand-alone";
import type { Workbench } from "../workbench";

const MOST_MEGABYTES = 50;

export function filesPanel(bench: Workbench, { file, model }: Recogniser): HTMLElement {
  const { item, project } = bench;

  function merge(files: File[], asTest: boolean): Promise<void> {
    const limit = { bytes: MOST_MEGABYTES * 1e6, refusal: text.tooLarge(MOST_MEGABYTES) };
    // The classes that a new project starts with are only stand-ins.
    const untouched = !item.peek() && project.peek().drawings.length === 0 && project.peek();
    return mergeFiles(files, limit, (content, name) => {
      // Drawings that name nobody are told apart by their file.
      const named = amended(projectFrom(content), ({ writer }) => !writer, { writer: text.writerFrom(name) });
      const now = project.peek();
      const before = now === untouched ? { classes: [], drawings: [] } : now;
      const after = merged(before, asTest ? amended(named, () => true, { test: true }) : named);
      bench.change(() => after);
      return after.drawings.length - before.drawings.length;
    });
  }

  const name = computed(() => item.value?.name);
  const saved = (): Source<Project> | undefined =>
    name.value ? { content: project.value, name: name.value, stem: name.value } : undefined;
  // While a new model trains, the pad's is out of date.
  const trained = (): Source<Model> | undefined =>
    file.value && model.value && { content: model.value, name: name.value ?? text.title };
  return h(
    "div.stack.digits-files",
    lead(text.filesSentence),
    saver(saved, { ...text.saveProject, extension: "jsonl", write: fileOf }),
    fileDrop({ id: "project-file", ...text.merge, multiple: true, onFiles: (files) => merge(files, false) }),
    fileDrop({ id: "test-file", ...text.mergeAsTest, multiple: true, onFiles: (files) => merge(files, true) }),
    saver(trained, { ...text.savePage, extension: "html", write: standAlonePage }),
    modelExports(trained),
    h(
      "div.control.file",
      button({ label: text.newProject.label, disabled: () => !item.value, onClick: () => bench.open() }),
      h("p.hint", text.newProject.hint),
    ),
  );
}

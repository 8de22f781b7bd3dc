import { lead } from "../../digits/views/parts";
import { singleFileUrl } from "../../platform/offline";
import { fileName } from "../../saved/store";
import { teaching } from "../../strings/digits-panels";
import { drawings as text } from "../../strings/drawings";
import { button, download, fileDrop, h, Latest, messageOf, notify, notifyError, type Live } from "../../ui";
import { amended, fileOf, merged, projectFrom } from "../project";
import type { Recogniser } from "../recogniser";
import { standAlonePage } from "../stand-alone";
import type { Workbench } from "../workbench";

const MOST_MEGABYTES = 50;

function action(
  { label, hint }: { label: string; hint: string },
  disabled: Live<boolean>,
  run: () => unknown,
): HTMLElement {
  const onClick = (): unknown => Promise.resolve().then(run).catch(notifyError);
  return h("div", { class: "control file" }, button({ label, disabled, onClick }), h("p", { class: "hint" }, hint));
}

export function filesPanel(bench: Workbench, { file: model }: Recogniser): HTMLElement {
  const merging = new Latest();

  async function merge(files: File[], asTest: boolean): Promise<void> {
    const until = merging.start();
    const read = await Promise.allSettled(
      files.map(async (file) => {
        if (file.size > MOST_MEGABYTES * 1e6) throw new Error(text.tooLarge(MOST_MEGABYTES));
        return projectFrom(new Uint8Array(await file.arrayBuffer()));
      }),
    );
    const before = bench.project.peek();
    // The classes that a new project starts with are only stand-ins.
    let project = bench.item.peek() || before.drawings.length > 0 ? before : { classes: [], drawings: [] };
    const refused = [];
    for (const [index, result] of read.entries()) {
      const { name } = files[index];
      try {
        if (result.status === "rejected") throw result.reason;
        // Drawings that name nobody are told apart by their file.
        const named = amended(result.value, ({ writer }) => !writer, { writer: text.writerFrom(name) });
        project = merged(project, asTest ? amended(named, () => true, { test: true }) : named);
      } catch (error) {
        refused.push(`${name}: ${messageOf(error)}`);
      }
    }
    if (refused.length < files.length) bench.change(() => project);
    const summary = teaching.merged(files.length, project.drawings.length - before.drawings.length, refused);
    notify(summary, { kind: refused.length > 0 ? "error" : "info", until });
  }

  const nameFor = (extension: string): string => fileName(bench.item.value ?? { name: "" }, extension);
  const [noProject, noModel] = [() => !bench.item.value, () => !model.value];
  async function savePage(): Promise<void> {
    const name = nameFor("html");
    if (model.value) download(name, await standAlonePage(bench.item.value?.name ?? "", model.value), "text/html");
  }
  return h(
    "div",
    { class: "stack digits-files" },
    lead(text.filesSentence),
    action(text.saveProject, noProject, () => download(nameFor("jsonl"), fileOf(bench.project.value))),
    fileDrop({ id: "project-file", ...text.merge, multiple: true, onFiles: (files) => merge(files, false) }),
    fileDrop({ id: "test-file", ...text.mergeAsTest, multiple: true, onFiles: (files) => merge(files, true) }),
    action(text.saveModel, noModel, () => model.value && download(nameFor("safetensors"), model.value)),
    singleFileUrl && action(text.savePage, noModel, savePage),
    action(text.newProject, noProject, () => bench.open()),
  );
}

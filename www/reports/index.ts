// The page that opens reports: one to go on with, or a class's to compare.
import { signal, type ReadonlySignal } from "@preact/signals-core";
import { addItem, readItem } from "../saved/store";
import { address, go } from "../shell/router";
import { reports as text } from "../strings/compiled/reports";
import { saved } from "../strings/saved";
import { acceptDrops, button, downloadCsv, fileDrop, follow, h, Latest, messageOf, notify, notifyError } from "../ui";
import { classCsv, classTable } from "./class-table";
import { readReport } from "./file";
import { notebookFor } from "./notebook";
import { answersKind, answersWork, type Report } from "./report";
import { reportView } from "./view";
import "./report.css";
import "./reports.css";

const MOST_REPORTS = 500;

/** The same for two copies of one report. */
const keyOf = ({ lesson, name, changed, steps }: Report): string =>
  JSON.stringify([lesson, name, changed, steps.map(({ answer }) => answer)]);
const inOrder = (a: Report, b: Report): number =>
  a.lesson.localeCompare(b.lesson) || a.name.localeCompare(b.name) || a.changed - b.changed;

/** `id` is that of the item that holds it, if one does. */
async function goOn(report: Report, id?: string): Promise<void> {
  const stored = id === undefined ? undefined : await readItem(answersKind, id);
  notebookFor(report.lesson).open(stored ?? { item: await addItem(answersWork(report)), content: report });
  go(report.home);
}

export function page(shown: ReadonlySignal<boolean>): HTMLElement {
  const all = signal<Report[]>([]);
  const chosen = signal<{ report: Report; id?: string }>();
  const opening = new Latest();

  function show(report: Report, id?: string): void {
    chosen.value = { report, id };
    element.querySelector<HTMLElement>(".report h2")?.focus();
  }

  async function open(files: File[]): Promise<void> {
    if (all.value.length + files.length > MOST_REPORTS) throw new Error(text.tooMany(MOST_REPORTS));
    const until = opening.start();
    const refused: string[] = [];
    const read: Report[] = [];
    for (const file of files) {
      await readReport(file).then(
        (report) => read.push(report),
        (error) => refused.push(text.refused(file.name, messageOf(error))),
      );
    }
    const known = [...new Map([...all.value, ...read].map((report) => [keyOf(report), report])).values()];
    const added = known.length - all.value.length;
    all.value = known.sort(inOrder);
    if (files.length === 1 && read.length === 1) return show(read[0]);
    const summary = [text.opened(added, files.length), added < read.length && text.repeated(read.length - added)];
    notify([...summary, ...refused].filter(Boolean).join(" "), { kind: refused.length > 0 ? "error" : "info", until });
  }

  const picker = fileDrop({ id: "report-file", ...text.open, multiple: true, onFiles: open });
  function closeAll(): void {
    [all.value, chosen.value] = [[], undefined];
    picker.querySelector("input")?.focus();
  }
  const element = h(
    "div.page.stack.reports",
    h("h1", text.title),
    h("p.muted", text.lead),
    picker,
    () =>
      all.value.length > 0 && [
        classTable(all.value, show),
        h(
          "div.row",
          button({ label: text.saveCsv, onClick: () => downloadCsv("reports.csv", classCsv(all.value)) }),
          button({ label: text.close, kind: "quiet", onClick: closeAll }),
        ),
      ],
    () => {
      if (!chosen.value) return undefined;
      const { report, id } = chosen.value;
      const resume = button({ label: text.goOn, kind: "primary", once: true, onClick: () => goOn(report, id) });
      return h("div.stack.reports-one", h("div", resume), reportView(report, ""));
    },
  );
  acceptDrops(element, open);
  follow(
    () => (shown.value ? address.value.part : ""),
    async (id) => {
      if (!id) return;
      const entry = await readItem(answersKind, id);
      if (entry) show(entry.content, id);
      else notifyError(saved.gone);
    },
  );
  return element;
}

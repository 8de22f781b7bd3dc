// A sheet for collecting handwriting on paper. Its print is small and pale, and its lines are long, so that the
// reader passes over both.
import { reader as text } from "../strings/reader";
import { h } from "../ui";
import "./sheet.css";

const BOXES_A_ROW = 10;

export function printSheet(): void {
  const row = (name: string): HTMLElement =>
    h(
      "tr",
      h("th", name),
      Array.from({ length: BOXES_A_ROW }, () => h("td")),
    );
  const sheet = h("div.reader-print", h("p", text.sheetSteps), h("table", text.sheetRows.map(row)));
  document.querySelector(".reader-print")?.remove();
  document.body.append(sheet);
  // Phones lay the sheet out after `afterprint`, so it stays until the user is back on the page.
  for (const name of ["pointerdown", "keydown", "hashchange"])
    addEventListener(name, () => sheet.remove(), { once: true });
  print();
}

// A report as one HTML file, which holds no code.
import { fileName } from "../saved/item";
import { reach } from "../shell/share-link";
import { reports as text } from "../strings/reports";
import { h } from "../ui";
import type { Report } from "./report";
import style from "./report.css?inline";
import { authorOf, reportView } from "./view";

export const FORMAT_VERSION = 1;

export function reportFile(report: Report): File {
  const title = `${authorOf(report)} - ${report.lessonTitle}`;
  // The pictures are in the document already.
  const data = JSON.stringify({ version: FORMAT_VERSION, ...report }, (key, value: unknown) =>
    key === "source" ? undefined : value,
  );
  // A file's address names its owner's folders.
  const site = reach(location.href) === "file" ? undefined : location.origin + location.pathname;
  const page = h(
    "html",
    { lang: document.documentElement.lang },
    h(
      "head",
      h("meta", { charset: "utf-8" }),
      h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      h("title", title),
      h("style", "body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.45 sans-serif }", style),
    ),
    h("body", { "data-goodness-report": data }, reportView(report, site), h("p", h("small", text.reopen))),
  );
  return new File([`<!doctype html>\n${page.outerHTML}\n`], fileName({ name: title }, "html"), { type: "text/html" });
}

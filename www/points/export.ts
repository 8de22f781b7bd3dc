/** One menu for all that can be taken away. */

import { Model, numpyScript } from "goodness";
import { freeing } from "../platform/freeing";
import { text } from "../strings/points";
import { wordsFor } from "../strings/points-learners";
import { button, type Child, dialog, download, downloadCsv, exportsIn, type FigureExport, h, hideable } from "../ui";
import type { Lab } from "./lab";
import { type Lane, report } from "./lane";

function modelExport({ name, channel }: Lane): FigureExport {
  async function saveAs(fileName: string, convert: (file: Uint8Array) => Uint8Array | string): Promise<void> {
    download(fileName, convert(await channel.ask("save")));
  }
  const toPython = (file: Uint8Array): string => freeing(Model.load(file), (model) => numpyScript(model, name));
  const formats = [
    { format: "safetensors", save: () => saveAs(`${name}.safetensors`, (file) => file).catch(report) },
    // Python cannot import a file with a hyphen in its name.
    { format: "Python", save: () => saveAs(`${name.replaceAll("-", "_")}.py`, toPython).catch(report) },
  ];
  return { title: text.modelOf(wordsFor(name).name), formats };
}

function row({ title, formats }: FigureExport): HTMLElement {
  const buttons = formats.map(({ format, save }) => {
    const element = button({ label: format, icon: "download", onClick: save });
    element.setAttribute("aria-label", text.saveAs(title, format));
    return element;
  });
  return h("li", h("span", title), buttons);
}

/** It lists the figures that are on show. */
export function exportMenu(lab: Lab): Child {
  const points = {
    title: text.allPoints,
    formats: [{ format: "CSV", save: () => downloadCsv("points.csv", lab.rows()) }],
  };
  const { element, open } = dialog(text.export, () => [
    h("ul.points-exports", [...exportsIn(document.body), points, ...lab.lanes.peek().map(modelExport)].map(row)),
    h("p.hint", text.exportHint),
  ]);
  const opener = button({ label: text.export, icon: "download", kind: "quiet", onClick: open });
  return [hideable("export", text.export, opener), element];
}

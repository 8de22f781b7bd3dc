/** One menu for all that can be taken away. */

import { Model, numpyScript } from "goodness";
import { freeing } from "../../platform/freeing";
import { text } from "../../strings/points";
import { wordsFor } from "../../strings/points-learners";
import { button, type Child, dialog, download, downloadCsv, exportsIn, type FigureExport, h, hideable } from "../../ui";
import { pointsTable } from "../data/rows";
import type { Lab } from "../lab";
import { type Lane, report } from "../lane";

function modelExport({ name, send }: Lane): FigureExport {
  function saveAs(fileName: string, convert: (file: Uint8Array) => Uint8Array | string): void {
    send((api) => api.save())
      .then((file) => download(fileName, convert(file)))
      .catch(report);
  }
  const toPython = (file: Uint8Array): string => freeing(Model.load(file), (model) => numpyScript(model, name));
  return {
    title: text.modelOf(wordsFor(name).name),
    formats: [
      { format: "safetensors", save: () => saveAs(`${name}.safetensors`, (file) => file) },
      // Python cannot import a file with a hyphen in its name.
      { format: "Python", save: () => saveAs(`${name.replaceAll("-", "_")}.py`, toPython) },
    ],
  };
}

/** It lists the figures that are on show. */
export function exportMenu(lab: Lab): Child {
  const points = {
    title: text.allPoints,
    formats: [{ format: "CSV", save: () => downloadCsv("points.csv", pointsTable(lab)) }],
  };
  const row = ({ title, formats }: FigureExport): HTMLElement => {
    const buttons = formats.map(({ format, save }) => {
      const element = button({ label: format, icon: "download", onClick: save });
      element.setAttribute("aria-label", text.saveAs(title, format));
      return element;
    });
    return h("li", h("span", title), buttons);
  };
  const { element, open } = dialog(text.export, () => [
    h("ul.points-exports", [...exportsIn(document.body), points, ...lab.lanes.peek().map(modelExport)].map(row)),
    h("p.hint", text.exportHint),
  ]);
  return [
    hideable("export", text.export, button({ label: text.export, icon: "download", kind: "quiet", onClick: open })),
    element,
  ];
}

/** Opening, dropping and pasting a table, and choosing its columns. */

import type { ReadonlySignal } from "@preact/signals-core";
import { shareNote } from "../../shell/share";
import { tableText as text } from "../../strings/points-table";
import { button, type Child, dialog, fileDrop, h, keyed, select, twoWay } from "../../ui";
import type { Lab } from "../lab";
import type { Choice } from "../table/columns";
import type { OpenTable, Tables } from "../table/store";

const openText = (tables: Tables, pasted: string): Promise<void> => tables.open(new File([pasted], text.pasted));

/** Anywhere on the page, except in a box that takes text itself. */
export function acceptPastes(tables: Tables, shown: ReadonlySignal<boolean>): void {
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const isTyping = target instanceof Element && target.matches("textarea, input[type=number], input[type=text]");
    if (!shown.value || isTyping || !clipboardData) return;
    // A spreadsheet puts a picture of the cells on the clipboard too, so the text comes first.
    const [pasted, file] = [clipboardData.getData("text/plain"), clipboardData.files[0]];
    if (pasted.trim().includes("\n") || (pasted && !file)) void openText(tables, pasted);
    else if (file) void tables.open(file);
  });
}

/** A phone has no way to paste other than into a box. */
function pasteButton(tables: Tables): Child {
  const box = h("textarea", { rows: 8, "aria-label": text.pasteTitle, placeholder: text.pasteExample });
  const use = (): void => {
    box.closest("dialog")?.close();
    void openText(tables, box.value);
  };
  const { element, open } = dialog(text.pasteTitle, () =>
    h(
      "div",
      { class: "stack" },
      h("p", {}, text.pasteHint),
      box,
      button({ label: text.usePasted, kind: "primary", onClick: use }),
    ),
  );
  return [button({ label: text.paste, onClick: open }), element];
}

function columnControls(tables: Tables, first: OpenTable): Child {
  const control = (role: keyof Choice): HTMLElement =>
    select({
      ...text.roles[role],
      key: "columns",
      value: twoWay(
        () => (tables.table.value ?? first).choice[role],
        (column) => void tables.choose({ ...(tables.table.value ?? first).choice, [role]: column }),
      ),
      options: first.columns.flatMap(({ name, numeric, categorical }, value) =>
        (role === "label" ? categorical : numeric) ? [{ value, label: name }] : [],
      ),
    });
  const notes = (): Child => tables.table.value?.notes.map((note) => h("li", {}, note));
  return h(
    "div",
    { class: "points-columns" },
    h("strong", {}, first.file.name),
    (["x", "y", "label"] as const).map(control),
    h("ul", { class: "hint", id: "table-notes" }, notes),
  );
}

export function tableControls({ settings }: Lab, tables: Tables): Child {
  const inUse = (): OpenTable | undefined => (settings.data.value === "table" ? tables.table.value : undefined);
  const file = fileDrop({
    id: "table-file",
    key: "table",
    label: text.open,
    hint: text.openHint,
    accept: ".csv,.tsv,.txt,.tab,.dat,.data,text/*",
    onFiles: ([file]) => tables.open(file),
  });
  file.classList.add("points-file");
  file.firstChild?.after(h("div", {}, pasteButton(tables)));
  return [
    file,
    keyed(
      () => inUse()?.key,
      (key) => key && columnControls(tables, inUse()!),
    ),
    shareNote(() => inUse() && text.notInLink),
  ];
}

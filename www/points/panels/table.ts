/** Opening, dropping and pasting a table, and the tab that looks into it. */

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Table } from "goodness";
import { type Offer, shareNote } from "../../shell/share";
import { tableText as text } from "../../strings/points-table";
import { fromCore } from "../../strings/translate";
import { button, type Child, dialog, fileDrop, h, hideable, job, keyed, select, twoWay } from "../../ui";
import type { Lab } from "../lab";
import { assumptions } from "../table/assumptions";
import { BUILT_IN, type BuiltInKey, isBuiltIn } from "../table/built-in";
import { kindAsTarget, kindsOf, type Roles } from "../table/choices";
import { pack } from "../table/packed";
import { groupScores, importance } from "../table/findings";
import { newRow } from "../table/new-row";
import { rowsView } from "../table/rows-view";
import type { OpenTable, Tables } from "../table/store";
import "../table/table.css";

const openText = (tables: Tables, pasted: string): Promise<void> => tables.open(new File([pasted], text.pasted));

/** Anywhere on the page, except in a box that takes text itself. */
export function acceptPastes(tables: Tables, shown: ReadonlySignal<boolean>): void {
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const isTyping =
      target instanceof Element &&
      target.matches("textarea, input:is([type=number], [type=text], [type*=date], [type=time])");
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
    h("div.stack", h("p", text.pasteHint), box, button({ label: text.usePasted, kind: "primary", onClick: use })),
  );
  return [button({ label: text.paste, onClick: open }), element];
}

function roleMenus(tables: Tables, asRead: Table, names: (keyof Roles)[]): HTMLElement {
  const table = (): Table => tables.current.value?.table ?? asRead;
  const inputs = (): number[] => tables.current.value?.samples.columns ?? [];
  const roles = (): Roles => tables.roles.value ?? { across: 0, up: 0, target: asRead.target };

  function plot(role: "across" | "up", column: number): void {
    const other = role === "across" ? "up" : "across";
    const swapped = roles()[other] === column ? { [other]: roles()[role] } : {};
    void tables.choose({ columns: { ...roles(), ...swapped, [role]: column } });
  }
  function predict(target: number): void {
    const kinds = table().columns.map(({ kind }) => kind);
    kinds[table().target] = asRead.columns[table().target].kind;
    kinds[target] = kindAsTarget(table().columns[target]);
    void tables.choose({ columns: { ...roles(), target }, kinds });
  }

  const targets = [...asRead.columns.keys()].filter((position) => kindsOf(asRead.columns[position]).length > 1);
  function menu(role: keyof Roles): Child {
    const value = twoWay(
      () => roles()[role],
      (column) => (role === "target" ? predict(column) : plot(role, column)),
    );
    const options = () =>
      (role === "target" ? targets : inputs()).map((value) => ({ value, label: table().columns[value].name }));
    return keyed(
      () => role === "target" || inputs().length > 1,
      (applies) => applies && select({ ...text.roles[role], key: "columns", value, options }),
    );
  }
  return h("div.table-roles", names.map(menu));
}

/** The menus stay through each choice, and so does the focus. */
export function roleControls(tables: Tables, names: (keyof Roles)[]): Child {
  return keyed(
    () => tables.current.value?.asRead,
    (asRead) => asRead && roleMenus(tables, asRead.table, names),
  );
}

export function tableControls(tables: Tables): Child {
  const file = fileDrop({
    id: "table-file",
    key: "table",
    label: text.open,
    hint: text.openHint,
    accept: ".csv,.tsv,.txt,.tab,.dat,.data,.arff,.xlsx,.xlsm,.ods,text/*",
    onFiles: ([file]) => tables.open(file),
  });
  const builtIn = (Object.keys(BUILT_IN) as BuiltInKey[]).map((key) =>
    button({ label: text.builtIn[key].label, onClick: () => tables.openBuiltIn(key) }),
  );
  file.classList.add("points-file");
  file.firstChild?.after(h("div", pasteButton(tables)));
  return [file, hideable("table", text.open, h("div.table-built-in", builtIn)), tableShareNote(tables)];
}

function tableShareNote({ current }: Tables): HTMLElement {
  const own = computed(() => (current.value && !isBuiltIn(current.value.key) ? current.value.file : undefined));
  const packing = job(() => own.value, pack);
  function offer(): Offer | undefined {
    const file = !packing.busy.value && packing.result.value;
    return file ? { ...text.putInLink, query: String(new URLSearchParams({ file })) } : undefined;
  }
  return shareNote(() => own.value && text.notInLink, offer);
}

/** The file of the model that is looked into, while it is trained and at rest. */
export function restingModel({ lane }: Lab): ReadonlySignal<Uint8Array | undefined> {
  const atRest = computed(() => {
    const snapshot = lane.value.snapshot.value;
    return !lane.value.running.value && snapshot && snapshot.step > 0 ? snapshot : undefined;
  });
  const { result } = job(
    () => atRest.value,
    async (snapshot) => ({ snapshot, file: await lane.value.send((api) => api.save()) }),
  );
  return computed(() => (result.value?.snapshot === atRest.value ? result.value?.file : undefined));
}

function notes({ table, samples }: OpenTable): string[] {
  const unused = table.rowCount - samples.targets.length;
  return [...table.notes.map(fromCore), ...(unused > 0 ? [text.noTarget(unused, samples.encoding.target.name)] : [])];
}

/** For the summary of the data. */
export function tableNote({ current, reading }: Tables): string | false {
  if (reading.value) return text.reading;
  const { table, samples } = current.value ?? {};
  const skipped = table && samples ? table.skipped + table.rowCount - samples.targets.length : 0;
  return skipped > 0 && text.skipped(skipped);
}

export function tableTab(lab: Lab, tables: Tables): HTMLElement {
  const section = (title: string, content: Child): HTMLElement => h("section", h("h3", title), content);
  const contents = keyed(
    () => tables.current.value?.asRead,
    (asRead) => {
      const { key = "", file } = tables.current.value ?? {};
      if (!asRead || !file) return undefined;
      const items = (): Child => tables.current.value && notes(tables.current.value).map((note) => h("li", note));
      return section(file.fileName, [
        isBuiltIn(key) && h("p.hint", text.builtIn[key].about),
        h("ul", { id: "table-notes" }, items),
        roleControls(tables, ["target", "across", "up"]),
        rowsView(tables, asRead.table),
        !isBuiltIn(key) && assumptions(tables, lab.settings, asRead.table),
      ]);
    },
  );
  const findings = keyed(
    () => tables.current.value,
    (open) => {
      if (!open) return undefined;
      const model = restingModel(lab);
      return [
        section(text.newRow, newRow(open, model)),
        h(
          "div.table-findings",
          section(text.importance, importance(tables, open, model)),
          section(text.groups, groupScores(tables, open, model)),
        ),
      ];
    },
  );
  return h("div.table-tab", contents, findings);
}

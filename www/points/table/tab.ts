/** The tab that looks into a table: its rows, what each column is for, and how the file was read. */

import { signal, type Signal } from "@preact/signals-core";
import type { Column, Kind, ReadOptions, Role, Table, Usage } from "goodness";
import { tableText as text } from "../../strings/points";
import { fromCore } from "../../strings/translate";
import { button, type Child, choicesOf, dataTable, h, more, select, tableRow, toggle, twoWay, when } from "../../ui";
import type { Lab } from "../lab";
import { range } from "../parts";
import { columnName } from "../words";
import { isBuiltIn } from "./files";
import { groupScores, importance, newRow, restingModel } from "./findings";
import type { AsRead, OpenTable, Tables } from "./store";

const PAGE = 50;
const NO_CATEGORY = 65535;
const SWITCHES = ["header", "decimalComma", "dayFirst", "caseMatters", "naIsGap", "ninesAreGaps"] as const;
/** Other values of these may give other columns, so the choices made for the present ones are dropped. */
const RESHAPING = ["sheet", "separator", "header"];

/** These and the rows stay through each choice, and so does the focus. */
export function roleMenus(tables: Tables, { table, uses }: AsRead, roles: Role[]): HTMLElement {
  const inputs = (): number[] => tables.current.value?.samples.columns ?? [];
  const targets = (): number[] => range(table.columns.length).filter((at) => uses.columns[at].kinds.length > 1);
  function menu(role: Role): Child {
    const listed = role === "target" ? targets : inputs;
    const options = () => listed().map((value) => ({ value, label: columnName(table.columns[value]?.name ?? "") }));
    const value = twoWay(
      () => tables.roles.value?.[role] ?? 0,
      (column) => tables.giveRole(role, column),
    );
    const applies = (): boolean => role === "target" || inputs().length > 1;
    return when(applies, () => select({ ...text.roles[role], key: "columns", value, options }));
  }
  return h("div.table-roles", roles.map(menu));
}

/** The table's first rows, under a menu for each column's kind. */
export function rowsView(tables: Tables, asRead: AsRead): HTMLElement {
  const usage = (): Usage => tables.current.value?.study.usage ?? { kinds: [], target: -1 };
  const role = (position: number): string => (usage().target === position ? "target" : usage().kinds[position]);
  const { columns, lines, rowCount } = asRead.table;
  const available = columns[0].preview.length;
  const shown = signal(Math.min(PAGE, available));

  function heading(column: Column, position: number): HTMLElement {
    const option = (kind: Kind): HTMLElement =>
      h("option", { value: kind, disabled: () => kind === "unused" && role(position) === "target" }, text.kinds[kind]);
    const [name, kind] = [columnName(column.name), (): Kind => usage().kinds[position]];
    const options = asRead.uses.columns[position].kinds.map(option);
    const menu = h("select", { "aria-label": text.kindOf(name), value: kind }, options);
    menu.addEventListener("change", async () => {
      await tables.choose({ kinds: usage().kinds.with(position, menu.value as Kind) });
      menu.value = kind(); // It may have been refused.
    });
    const title = h("span", name, () => role(position) === "target" && h("small", text.target));
    return h("th", { scope: "col", class: () => role(position) }, title, menu);
  }

  function row(index: number): HTMLElement {
    const cells = columns.map(({ numbers, codes, preview }, position) => {
      const kind = usage().kinds[position];
      const isGap =
        kind === "number" ? Number.isNaN(numbers[index]) : kind === "category" && codes[index] === NO_CATEGORY;
      // What a gap's cell says, if anything, is struck out.
      const content = !isGap ? preview[index] : preview[index] ? h("s", preview[index]) : h("em", text.gap);
      return h("td", { class: `${kind} ${role(position)}` }, content);
    });
    return tableRow([lines[index], ...cells]);
  }

  const grid = dataTable("table-cells", [text.row, ...columns.map(heading)], () => range(shown.value).map(row));
  const showMore = (): number => (shown.value = Math.min(shown.value + PAGE, available));
  const foot = [
    h("p.hint", () => text.showing(shown.value, rowCount)),
    () => shown.value < available && button({ label: text.showMore, kind: "quiet", onClick: showMore }),
  ];
  const scrolling = h("div.table-scroll", { tabindex: 0, role: "region", "aria-label": text.rows }, grid);
  return h("div.stack.table-rows", scrolling, h("div.row", foot));
}

/** A menu for each thing that the reader had to assume. */
function assumptions({ tables, settings }: Lab, { assumed, sheets }: Table): Child {
  function setting<T>(key: keyof ReadOptions, value: T): Signal<T> {
    function change(next: T): void {
      const read = { ...(key === "sheet" ? {} : settings.read.value), [key]: next };
      void tables.choose(RESHAPING.includes(key) ? { read, columns: undefined, kinds: undefined } : { read });
    }
    return twoWay(() => value, change);
  }
  function menu(key: "sheet" | "separator" | "encoding", known: { value: string; label: string }[]): Child {
    const value = assumed[key];
    if (value === undefined) return undefined;
    const options = known.some((option) => option.value === value) ? known : [...known, { value, label: value }];
    return select({ ...text.options[key], key: "columns", value: setting(key, value), options });
  }
  const switches = SWITCHES.map((key) => {
    const value = assumed[key];
    return value !== undefined && toggle({ ...text.options[key], key: "columns", value: setting(key, value) });
  });
  const menus = [menu("separator", choicesOf(text.separators)), menu("encoding", choicesOf(text.encodings))];
  const others = more([menus, switches], text.howRead);
  // Each change reads the table again and rebuilds these, and they should not fold away then.
  const isInUse = Object.keys(settings.read.value ?? {}).some((key) => key !== "sheet");
  others.toggleAttribute("open", isInUse);
  const names = sheets.map((name) => ({ value: name, label: name }));
  return [menu("sheet", names), others];
}

function notes({ study: { table }, samples }: OpenTable): HTMLElement[] {
  const unused = table.rowCount - samples.targets.length;
  const own = unused > 0 ? [text.noTarget(unused, columnName(samples.encoding.target.name))] : [];
  return [...table.notes.map(columnName).map(fromCore), ...own].map((note) => h("li", note));
}

export function tableTab(lab: Lab): HTMLElement {
  const { tables } = lab;
  const section = (title: string, content: Child): HTMLElement => h("section.stack", h("h3", title), content);
  const contents = when(tables.asRead, (asRead) => {
    const { key, file } = tables.current.value!;
    return section(file.fileName, [
      isBuiltIn(key) && h("p.hint", text.builtIn[key].about),
      h("ul", { id: "table-notes" }, when(tables.current, notes)),
      roleMenus(tables, asRead, ["target", "across", "up"]),
      rowsView(tables, asRead),
      !isBuiltIn(key) && assumptions(lab, asRead.table),
    ]);
  });
  const findings = when(tables.current, (open) => {
    const model = restingModel(lab);
    const scores = [
      section(text.importance, importance(lab, open, model)),
      section(text.groups, groupScores(lab, open, model)),
    ];
    return [section(text.newRow, newRow(lab, open, model)), h("div.table-findings", scores)];
  });
  return h("div.stack.table-tab", contents, findings);
}

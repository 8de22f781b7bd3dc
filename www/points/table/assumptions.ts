/** A menu for each thing that the reader had to assume. */

import type { ReadOptions, Table } from "goodness";
import { tableText as text } from "../../strings/points-table";
import { type Child, type Choice, more, select, toggle, twoWay } from "../../ui";
import type { LabSettings } from "../settings";
import type { Tables } from "./store";

const SWITCHES = ["header", "decimalComma", "dayFirst", "caseMatters", "naIsGap", "ninesAreGaps"] as const;
/** Other values of these may give other columns, so the choices made for the present ones are dropped. */
const RESHAPING = ["sheet", "separator", "header"];

const listed = (labels: Record<string, string>): Choice<string>[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function assumptions(tables: Tables, settings: LabSettings, { assumed, sheets }: Table): Child {
  function setting<T>(key: keyof ReadOptions, value: T): ReturnType<typeof twoWay<T>> {
    const change = (next: T): void => {
      const read = { ...(key === "sheet" ? {} : settings.read.value), [key]: next };
      void tables.choose(RESHAPING.includes(key) ? { read, columns: undefined, kinds: undefined } : { read });
    };
    return twoWay(() => value, change);
  }
  const menu = (key: "sheet" | "separator" | "encoding", options: Choice<string>[]): Child => {
    const value = assumed[key];
    if (value === undefined) return undefined;
    const all = options.some((option) => option.value === value) ? options : [...options, { value, label: value }];
    return select({ ...text.options[key], key: "columns", value: setting(key, value), options: all });
  };
  const switches = SWITCHES.map((key) => {
    const value = assumed[key];
    return value !== undefined && toggle({ ...text.options[key], key: "columns", value: setting(key, value) });
  });
  const menus = [menu("separator", listed(text.separators)), menu("encoding", listed(text.encodings))];
  const others = more([menus, switches], text.howRead);
  // Each change reads the table again and rebuilds these, and they should not fold away then.
  others.toggleAttribute(
    "open",
    Object.keys(settings.read.value ?? {}).some((key) => key !== "sheet"),
  );
  return [
    menu(
      "sheet",
      sheets.map((name) => ({ value: name, label: name })),
    ),
    others,
  ];
}

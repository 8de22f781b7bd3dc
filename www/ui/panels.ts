import { signal, untracked, type Signal } from "@preact/signals-core";
import { h, read, uniqueId, type Child, type Live, type Props } from "./dom";
import { percent } from "./format";
import { words } from "./words";

/** Folds away the controls that few need. */
export function more(content: Child, label: string = words.more): HTMLElement {
  return h("details.more", h("summary", label), h("div.controls", content));
}

export interface Tab<T> {
  value: T;
  label: string;
  /** Called when the tab is first shown; the view is then kept. */
  view: () => Child;
}

export function tabs<T extends string>(options: { label: string; tabs: Tab<T>[]; value?: Signal<T> }): HTMLElement {
  const value: Signal<T | undefined> = options.value ?? signal(options.tabs[0]?.value);
  const id = uniqueId();
  const buttons = options.tabs.map((tab) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        id: `${id}-${tab.value}`,
        "aria-controls": `${id}-${tab.value}-panel`,
        "aria-selected": () => value.value === tab.value,
        tabindex: () => (value.value === tab.value ? 0 : -1),
        on: { click: () => (value.value = tab.value) },
      },
      tab.label,
    ),
  );
  const keydown = (event: KeyboardEvent): void => {
    const now = buttons.findIndex((button) => button === event.target);
    const index = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    buttons.at(index % buttons.length)?.focus();
    buttons.at(index % buttons.length)?.click();
  };
  const panels = options.tabs.map((tab) =>
    h(
      "div",
      {
        role: "tabpanel",
        id: `${id}-${tab.value}-panel`,
        "aria-labelledby": `${id}-${tab.value}`,
        hidden: () => value.value !== tab.value,
      },
      // Once it has been built this reads no signal, so it is never built again.
      () => (value.peek() === tab.value ? untracked(tab.view) : void value.value),
    ),
  );
  return h("div.tabs", h("div", { role: "tablist", "aria-label": options.label, on: { keydown } }, buttons), panels);
}

/** A large number with a small label. */
export function stat(label: Live<string>, value: Live<string>): HTMLElement {
  return h("div.stat", h("span.stat-value", value), h("span", label));
}

/** A bar that fills as `share` goes from 0 to 1. */
export function progressBar(label: Live<string>, share: Live<number>): HTMLElement {
  return h(
    "label.progress",
    h("span", label),
    h("span", { "aria-hidden": true }, () => percent(read(share), 0)),
    h("progress", { max: 1, value: share }),
  );
}

/** A cell's content, or a cell that is already made. */
function cell(tag: "th" | "td", content: Child, scope?: string): Node {
  return content instanceof HTMLTableCellElement ? content : h(tag, { scope }, content);
}

/** A row whose first cell is its heading. */
export function tableRow([name, ...cells]: Child[], props: Props = {}): HTMLElement {
  const rest = cells.map((content) => cell("td", content));
  return h("tr", props, cell("th", name, "row"), rest);
}

/** `rows` are made by `tableRow`. */
export function dataTable(className: string, head: Child[], rows: Child, caption?: Child): HTMLElement {
  const columns = head.map((title) => cell("th", title, "col"));
  return h(`table.${className}`, caption && h("caption", caption), h("thead", h("tr", columns)), h("tbody", rows));
}

/** A box that scrolls, and that the keyboard can reach to do so. */
export function scroller(className: string, label: string, content: Child): HTMLElement {
  return h(`div.${className}`, { role: "group", "aria-label": label, tabindex: 0 }, content);
}

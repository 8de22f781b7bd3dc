// The frame of a lab's page, and the small parts of its panels.
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { paintDigit } from "../reader/ink";
import { shareNote } from "../shell/share";
import { mistakes } from "../strings/digits-panels";
import { button, follow, h, read, reducedMotion, tabs, type Child, type Live } from "../ui";

/** Whether a panel is in sight. One that is not does no work. */
export type Shown = ReadonlySignal<boolean>;

interface LabPage<Tab extends string> {
  shown: Shown;
  settings: { tab: Signal<Tab>; open: Signal<string> };
  words: { tabsLabel: string; tabs: Record<Tab, string> };
  /** Opens the saved item that a link names. */
  open: (id: string) => unknown;
  pad: Child;
  panels: Record<Tab, (shown: Shown) => Child>;
  /** What a shared link leaves out. */
  note: Live<string | undefined>;
}

/** The pad on one side, and on the other a tab for each panel. */
export function labPage<Tab extends string>(options: LabPage<Tab>): HTMLElement {
  const { shown, settings, words, panels } = options;
  follow(settings.open, (id) => {
    if (!id) return;
    settings.open.value = "";
    options.open(id);
  });
  const view = (tab: Tab): Child => panels[tab](computed(() => shown.value && settings.tab.value === tab));
  const all = (Object.keys(panels) as Tab[]).map((value) => ({
    value,
    label: words.tabs[value],
    view: () => view(value),
  }));
  return h(
    "div.page.digits",
    { "data-tab": settings.tab },
    h("div.digits-pad.stack", options.pad),
    tabs({ label: words.tabsLabel, value: settings.tab, tabs: all }),
    shareNote(options.note),
  );
}

/** Gives `value` only while a panel is in sight. */
export function whileShown<T>(shown: Shown, value: Live<T>): ReadonlySignal<T | undefined> {
  return computed(() => (shown.value ? read(value) : undefined));
}

export function bringIntoView(element: HTMLElement): void {
  element.scrollIntoView({ block: "nearest", behavior: reducedMotion.value ? "auto" : "smooth" });
}

export const lead = (words: Child): HTMLElement => h("p.digits-lead", words);

/** A picture in a gallery that can be pressed. */
export function pick(label: string, onClick: () => unknown, picture: Child): HTMLElement {
  // The first half of a double click may have moved another picture under the pointer.
  const click = ({ detail }: MouseEvent): unknown => detail > 1 || onClick();
  return h("button.digits-pick", { type: "button", "aria-label": label, on: { click } }, picture);
}

export function digitCanvas(image: Uint8Array): HTMLCanvasElement {
  return paintDigit(h("canvas.digits-image", { "aria-hidden": true }), image);
}

/** An item of a gallery: a 28 × 28 with a few letters under it. */
export function thumbnail(image: Uint8Array, caption: Child, label: string, onClick: () => void): HTMLElement {
  return h("li", pick(label, onClick, digitCanvas(image)), h("span", { "aria-hidden": true }, caption));
}

/** The first `page` of some drawings, and more on request. */
export function gallery<T>(all: Live<T[]>, item: (each: T) => Child, page: number, kind = ""): HTMLElement {
  const limit = signal(page);
  const more = (): Child =>
    read(all).length > limit.value &&
    button({ label: mistakes.more, kind: "quiet", onClick: () => (limit.value += 4 * page) });
  const list = h("ul", { class: `digits-gallery ${kind}` }, () => read(all).slice(0, limit.value).map(item));
  return h("div", list, more);
}

/** A button for each class, which says what the drawing on the pad is. */
export function classKeys(
  legend: Live<string>,
  names: Live<string[]>,
  disabled: Live<boolean>,
  keep: (name: string) => void,
): HTMLElement {
  const key = (label: string): HTMLElement => button({ label, disabled, onClick: () => keep(label) });
  return h(
    "fieldset.digits-keys",
    h("legend", legend),
    h("div", () => read(names).map(key)),
  );
}

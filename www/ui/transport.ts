import type { Signal } from "@preact/signals-core";
import { button } from "./button";
import { h } from "./dom";
import { words } from "./words";

export interface TransportOptions {
  /** The main button flips this. */
  running: Signal<boolean>;
  onStep?: () => unknown;
  onReset: () => unknown;
}

/** Gives a button a one-key shortcut, which works while the button is in view. */
export function withShortcut(key: string, element: HTMLButtonElement): HTMLButtonElement {
  element.setAttribute("aria-keyshortcuts", key);
  return element;
}

/** Train or pause, step and reset. */
export function transport({ running, onStep, onReset }: TransportOptions): HTMLElement {
  const train = button({
    label: () => (running.value ? words.pause : words.train),
    icon: () => (running.value ? "pause" : "play"),
    kind: "primary",
    onClick: () => (running.value = !running.value),
  });
  return h(
    "div.transport",
    withShortcut("T", train),
    onStep && withShortcut("S", button({ label: words.step, icon: "step", onClick: onStep })),
    withShortcut("R", button({ label: words.reset, icon: "reset", onClick: onReset })),
  );
}

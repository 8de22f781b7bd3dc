import type { Signal } from "@preact/signals-core";
import { kit } from "../strings/shell";
import { button } from "./button";
import { h, type Child, type Live } from "./dom";

export interface TransportOptions {
  /** The main button flips this. */
  running: Signal<boolean>;
  onStep?: () => unknown;
  onReset: () => unknown;
  disabled?: Live<boolean>;
}

/** Gives a button a one-key shortcut, which works while the button is in view. */
export function withShortcut(key: string, element: HTMLButtonElement): HTMLButtonElement {
  element.setAttribute("aria-keyshortcuts", key);
  return element;
}

/** Train or pause, step and reset, followed by anything else that belongs on that row. */
export function transport(
  { running, onStep, onReset, disabled = false }: TransportOptions,
  ...rest: Child[]
): HTMLElement {
  const train = button({
    label: () => (running.value ? kit.pause : kit.train),
    icon: () => (running.value ? "pause" : "play"),
    kind: "primary",
    disabled,
    onClick: () => (running.value = !running.value),
  });
  return h(
    "div",
    { class: "transport" },
    withShortcut("T", train),
    onStep && withShortcut("S", button({ label: kit.step, icon: "step", disabled, onClick: onStep })),
    withShortcut("R", button({ label: kit.reset, icon: "reset", disabled, onClick: onReset })),
    rest,
  );
}

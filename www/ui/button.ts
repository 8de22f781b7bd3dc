import type { Signal } from "@preact/signals-core";
import { h, read, type Live } from "./dom";
import { icon, type IconName } from "./icons";
import { words } from "./words";

export interface ButtonOptions {
  label: Live<string>;
  onClick: () => unknown;
  kind?: "primary" | "plain" | "quiet";
  icon?: Live<IconName>;
  /** Shows only the icon; the label is still read out. */
  iconOnly?: boolean;
  disabled?: Live<boolean>;
  /** For a button that removes itself: the second half of a double click must not press the one that moves up. */
  once?: boolean;
}

export function button(options: ButtonOptions): HTMLButtonElement {
  const { label, onClick, kind = "plain", icon: name, iconOnly, disabled, once } = options;
  return h(
    "button",
    {
      type: "button",
      class: `button ${kind}`,
      disabled,
      on: { click: ({ detail }) => (once && detail > 1) || onClick() },
    },
    name && (() => icon(read(name))),
    h("span", { class: iconOnly && "visually-hidden" }, label),
  );
}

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

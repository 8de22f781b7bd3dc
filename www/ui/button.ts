import { h, read, type Live } from "./dom";
import { icon, type IconName } from "./icons";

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

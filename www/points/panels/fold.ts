import { signal } from "@preact/signals-core";
import { type Child, follow, h, keyed, type Live } from "../../ui";

/** Something that few need. It opens by itself when it `isAskedFor`, and does no work while it is closed. */
export function fold(label: string, isAskedFor: Live<boolean>, content: () => Child): HTMLElement {
  const isOpen = signal(false);
  const element: HTMLDetailsElement = h(
    "details.more",
    { open: isOpen, on: { toggle: () => (isOpen.value = element.open) } },
    h("summary", label),
    keyed(
      () => isOpen.value,
      (open) => open && h("div.points-panel", content()),
    ),
  );
  follow(isAskedFor, (asked) => asked && (isOpen.value = true));
  return element;
}

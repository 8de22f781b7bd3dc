import { signal } from "@preact/signals-core";
import { button } from "./button";
import { h, type Child } from "./dom";
import { words } from "./words";

/** A modal dialog whose content is built afresh each time it opens. */
export function dialog(title: string, content: () => Child): { element: HTMLDialogElement; open: () => void } {
  const isOpen = signal(false);
  const close = (): void => element.close();
  const element: HTMLDialogElement = h(
    "dialog",
    {
      "aria-label": title,
      on: {
        close: () => (isOpen.value = element.open),
        // Only the backdrop is the dialog itself; everything else is its child.
        pointerdown: (event) => event.target === element && close(),
      },
    },
    h(
      "div.stack",
      h(
        "div.dialog-head",
        h("h2", title),
        button({ label: words.close, icon: "close", iconOnly: true, kind: "quiet", onClick: close }),
      ),
      () => isOpen.value && content(),
    ),
  );
  addEventListener("hashchange", close);

  function open(): void {
    isOpen.value = true;
    element.showModal();
  }
  return { element, open };
}

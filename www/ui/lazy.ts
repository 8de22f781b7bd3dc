// Views that are built only once they are needed.
import { signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { button } from "./button";
import { h, type Child } from "./dom";
import { words } from "./words";

/** Only a reload helps: browsers remember that a script failed to arrive. */
function failedToLoad(): HTMLElement {
  const retry = button({ label: words.retry, kind: "primary", onClick: () => location.reload() });
  return h("div.message", { role: "alert" }, h("p", words.notLoaded), retry);
}

/** A view whose code is still on its way, which keeps the first load small. */
export function lazy<Code>(code: Promise<Code>, view: (code: Code) => Child): Child {
  const present = signal((): Child => h("p.message.muted", words.loading));
  code.then(
    (loaded) => (present.value = () => view(loaded)),
    () => (present.value = failedToLoad),
  );
  return () => untracked(present.value);
}

/** Shows the view called `name` in `element`. Each is built when first reached and then kept, so that no work is lost. */
export function stage<Name extends string>(
  element: HTMLElement,
  name: ReadonlySignal<Name | undefined>,
  build: (name: Name) => Child,
  onShow?: (view: HTMLElement) => unknown,
): HTMLElement {
  const built = new Map<Name, HTMLElement>();
  // Not `follow`, which would end a view's own effects when it leaves the stage.
  name.subscribe((now) => {
    if (!now) return;
    const view = built.get(now) ?? h("div", build(now));
    built.set(now, view);
    element.replaceChildren(view);
    onShow?.(view);
    scrollTo(0, 0);
  });
  return element;
}

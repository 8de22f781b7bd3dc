import { signal, untracked } from "@preact/signals-core";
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

import "./styles/index.css";
import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals-core";
import { supportsWasmSimd } from "./platform/assets";
import { keepOffline, takeUpdate } from "./platform/offline";
import { startReaderCore } from "./platform/reader-core";
import { keepAddressBar } from "./shell/address-bar";
import { startCore } from "./shell/core";
import { keepFocus } from "./shell/focus";
import { embedFooter, header } from "./shell/header";
import { loadLanguage } from "./shell/language";
import { room } from "./shell/room";
import { address, type Route } from "./shell/router";
import { pressShortcut } from "./shell/shortcuts";
import { kit, shell } from "./strings/shell";
import { fromCore } from "./strings/translate";
import { h, keyed, lazy, notices, notifyError, untilChanged, type Child } from "./ui";
import { acceptDecimalComma } from "./ui/format";
import { setWords } from "./ui/words";

/** From index.html, which has to speak to browsers that cannot even read this script. */
declare const tooOld: boolean;
declare function sayTooOld(): void;

/** Builds a route's page, once. The page is kept while others are shown, so that no work is lost. */
type Page = (shown: ReadonlySignal<boolean>) => HTMLElement;

/** Each route's code, and the wasm that it calls on the main thread. */
const PAGES: Record<Route, () => Promise<[{ page: Page }, ...unknown[]]>> = {
  lesson: () => Promise.all([import("./lesson"), startReaderCore()]),
  points: () => Promise.all([import("./points"), startCore()]),
  digits: () => Promise.all([import("./digits"), startCore(), startReaderCore()]),
  drawings: () => Promise.all([import("./drawings"), startCore()]),
  saved: () => Promise.all([import("./saved"), startCore()]),
  reports: () => Promise.all([import("./reports")]),
};

const main = h("main", { tabindex: -1 });

function showPages(): void {
  const route = computed(() => address.value.route);
  const build = (name: Route): HTMLElement => {
    const shown = computed(() => route.value === name);
    return h(
      "div",
      lazy(PAGES[name](), ([{ page }]) => page(shown)),
    );
  };
  const built: Partial<Record<Route, HTMLElement>> = {};
  effect(() => {
    const name = route.value;
    document.title = shell.title(shell.routes[name]);
    main.replaceChildren((built[name] ??= untracked(() => build(name))));
    scrollTo(0, 0);
  });
  effect(() => {
    const { unknown } = address.value;
    if (unknown) notifyError(shell.unknownRoute(unknown), { until: untilChanged(address) });
  });
}

/** The question that a teacher's link asks, above the page that it is about. */
function askedInLink(): Child {
  return keyed(
    () => room.value.ask,
    (ask) => ask && lazy(import("./reports/ask"), ({ teacherQuestion }) => teacherQuestion(ask, main)),
  );
}

async function start(): Promise<void> {
  setWords(Object.assign(kit, { fromCore }));
  const languageFile = await loadLanguage();
  document.querySelector("meta[name=description]")?.setAttribute("content", shell.description);
  const skip = h("button.button.skip", { on: { click: () => main.focus() } }, shell.skip);
  document.body.append(h("div", skip, header(), askedInLink(), main, embedFooter(), notices));
  addEventListener("keydown", pressShortcut);
  addEventListener("beforeinput", acceptDecimalComma);
  // A file dropped beside its target would otherwise replace the page, and the work on it.
  for (const name of ["dragover", "drop"] as const) {
    addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  keepAddressBar();
  keepFocus();
  if (!(await supportsWasmSimd())) return sayTooOld();
  await takeUpdate();
  showPages();
  void keepOffline(languageFile);
}

if (!tooOld) void start();

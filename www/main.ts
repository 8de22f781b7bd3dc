import "./styles/index.css";
import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import { startCore, supportsWasmSimd } from "./platform/assets";
import { keepOffline, takeUpdate } from "./platform/offline";
import { startReaderCore } from "./platform/reader-core";
import { keepAddressBar, room } from "./shell/address-bar";
import { embedFooter, header } from "./shell/header";
import { keepFocus, pressShortcut } from "./shell/keyboard";
import { loadLanguage } from "./shell/language";
import { address, type Route } from "./shell/router";
import { kit, shell } from "./strings/shell";
import { fromCore } from "./strings/translate";
import { acceptDecimalComma, follow, h, lazy, notices, notifyError, stage, untilChanged, when, type Child } from "./ui";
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
  function build(name: Route): Child {
    const shown = computed(() => route.value === name);
    return lazy(PAGES[name](), ([{ page }]) => page(shown));
  }
  stage(main, route, build);
  follow(route, (name) => (document.title = shell.title(shell.routes[name])));
  effect(() => {
    const { unknown } = address.value;
    if (unknown) notifyError(shell.unknownRoute(unknown), { until: untilChanged(address) });
  });
}

/** The question that a teacher's link asks, above the page that it is about. */
function askedInLink(): Child {
  return when(
    () => room.value.ask,
    (ask) => lazy(import("./reports/answers"), ({ teacherQuestion }) => teacherQuestion(ask, main)),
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

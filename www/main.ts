import "./styles/index.css";
import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals-core";
import init from "goodness";
import { compiledWasm, supportsWasmSimd } from "./platform/assets";
import { keepOffline } from "./platform/offline";
import { embedFooter, header } from "./shell/header";
import { address, type Route } from "./shell/router";
import { pressShortcut } from "./shell/shortcuts";
import { kit, shell } from "./strings/shell";
import { button, h, notices, notifyError, type Child } from "./ui";

/** Builds a route's page, once. The page is kept while others are shown, so that no work is lost. */
type Page = (shown: ReadonlySignal<boolean>) => HTMLElement;

const PAGES = import.meta.glob<Page>("./{lesson,points,digits}/index.ts", { eager: true, import: "page" });

const main = h("main", { tabindex: -1 }, h("p", { class: "message" }, shell.loading));

function showMessage({ title, text }: { title: string; text: string }, action?: Child): void {
  main.replaceChildren(h("div", { class: "message" }, h("h1", {}, title), h("p", {}, text), action));
}

function showPages(): void {
  const built: Partial<Record<Route, HTMLElement>> = {};
  const route = computed(() => address.value.route);
  effect(() => {
    const name = route.value;
    document.title = shell.title(shell.routes[name]);
    const shown = computed(() => route.value === name);
    main.replaceChildren((built[name] ??= untracked(() => PAGES[`./${name}/index.ts`]?.(shown) ?? h("div"))));
    scrollTo(0, 0);
  });
  effect(() => {
    if (address.value.unknown) notifyError(shell.unknownRoute(address.value.unknown));
  });
}

async function start(): Promise<void> {
  const skip = h("button", { class: "button skip", on: { click: () => main.focus() } }, shell.skip);
  document.body.append(h("div", {}, skip, header(), main, embedFooter(), notices));
  addEventListener("keydown", pressShortcut);
  if (!(await supportsWasmSimd())) return showMessage(shell.unsupported);
  try {
    await init(await compiledWasm());
  } catch {
    return showMessage(shell.failed, button({ label: kit.retry, kind: "primary", onClick: () => location.reload() }));
  }
  showPages();
  keepOffline();
}

void start();

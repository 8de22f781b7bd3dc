import { signal, type ReadonlySignal } from "@preact/signals-core";

export const ROUTES = ["lesson", "points", "digits", "drawings", "saved", "reports"] as const;
export type Route = (typeof ROUTES)[number];

/** `#/route/part?query` */
export interface Address {
  route: Route;
  part: string;
  /** Undefined if there is no "?": such a link goes on from where the user left the route. */
  query: string | undefined;
  /** The name that was asked for, if there is no such route. */
  unknown: string | undefined;
  /** Whether one of the page's own links led here. */
  fromPage: boolean;
  /** The visit that this history entry was part of, if the user has been here before. */
  visit: number | undefined;
}

function readAddress(fromPage: boolean): Address {
  const [, name = "", part = "", query] = /^#?\/?([^/?]*)\/?([^?]*)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const route = ROUTES.find((route) => route === name.toLowerCase());
  const visit = entryVisit();
  if (route) return { route, part, query, unknown: undefined, fromPage, visit };
  return { route: "lesson", part: "", query: undefined, unknown: name || undefined, fromPage, visit };
}

function entryVisit(): number | undefined {
  return (history.state as { visit?: number } | null)?.visit;
}

const current = signal(readAddress(false));
let knownHash = location.hash;
/** Where the page's own link that was last followed leads. */
let followed: string | undefined;

addEventListener("click", ({ target }) => {
  if (target instanceof Element) followed = target.closest("a")?.hash ?? followed;
});

addEventListener("hashchange", () => {
  const fromPage = location.hash === followed;
  knownHash = location.hash;
  followed = undefined;
  current.value = readAddress(fromPage);
});

/** Does what a click on a link to `hash` would do. */
export function go(hash: string): void {
  location.hash = hash;
  followed = location.hash;
}

/** Rewrites the present history entry, unless the user has just left it: "hashchange" comes a moment late. */
export function rewriteAddress(query: string, visit: number | undefined): void {
  const [path = ""] = knownHash.split("?");
  const hash = query ? `${path || "#/lesson"}?${query}` : path;
  if (location.hash !== knownHash || (hash === knownHash && visit === entryVisit())) return;
  history.replaceState({ visit }, "", hash);
  knownHash = location.hash;
}

/** Where the user last navigated to. Settings that change afterwards rewrite the address bar, but not this. */
export const address: ReadonlySignal<Address> = current;

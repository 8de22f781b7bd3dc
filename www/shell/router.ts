import { signal, type ReadonlySignal } from "@preact/signals-core";

export const ROUTES = ["lesson", "points", "digits", "saved"] as const;
export type Route = (typeof ROUTES)[number];

/** `#/route/part?query` */
export interface Address {
  route: Route;
  part: string;
  /** Undefined if there is no "?": such a link goes on from where the user left the route. */
  query: string | undefined;
  /** The name that was asked for, if there is no such route. */
  unknown: string | undefined;
}

function readAddress(): Address {
  const [, name = "", part = "", query] = /^#?\/?([^/?]*)\/?([^?]*)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const route = ROUTES.find((route) => route === name.toLowerCase());
  if (route) return { route, part, query, unknown: undefined };
  return { route: "lesson", part: "", query: undefined, unknown: name || undefined };
}

const current = signal(readAddress());
let knownHash = location.hash;
addEventListener("hashchange", () => {
  knownHash = location.hash;
  current.value = readAddress();
});

/** Rewrites the present history entry, unless the user has just left it: "hashchange" comes a moment late. */
export function rewriteAddress(state: unknown, hash: string): void {
  if (location.hash !== knownHash) return;
  history.replaceState(state, "", hash);
  knownHash = location.hash;
}

/** Where the user last navigated to. Settings that change afterwards rewrite the address bar, but not this. */
export const address: ReadonlySignal<Address> = current;

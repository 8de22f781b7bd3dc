// Keeps the address bar equal to the page's settings, so that a bookmark or a reload repeats them.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals-core";
import { hiddenKeys } from "../ui";
import { parseQuery } from "./fields";
import { languageInAddress } from "./language";
import { ROOM, shareLink, withLanguage, withRoom, type Room } from "./links";
import { address, rewriteAddress, type Address, type Route } from "./router";

/** Older Safaris throw after 100 history updates in 30 seconds. */
const WRITE_MILLISECONDS = 400;

const hiddenOn: Partial<Record<Route, string[]>> = {};
const askedOn: Partial<Record<Route, string>> = {};
let embed = false;

/** It lasts while the user moves about by the page's own links. Any other address says all that there is. */
export const room = computed((): Room => {
  const { route, query = "", fromPage } = address.value;
  const asked = parseQuery(ROOM, query).values;
  if (!fromPage || asked.hide.length > 0) hiddenOn[route] = asked.hide;
  if (!fromPage || asked.embed) embed = asked.embed;
  if (!fromPage || asked.ask) askedOn[route] = asked.ask;
  return { hide: hiddenOn[route] ?? [], embed, ask: askedOn[route] ?? "" };
});

effect(() => {
  hiddenKeys.value = room.value.hide;
});

/** The settings that took up an address, once their page has loaded. */
export const linked = signal<{ address: Address; visit: number; query: ReadonlySignal<string> }>();

const present = computed(() => (linked.value?.address === address.value ? linked.value : undefined));

/** The present page's settings as they stand now. Until it has loaded, they are those that its link asked for. */
const presentQuery = computed(() => present.value?.query.value ?? withLanguage(address.value.query ?? ""));

let timer: number | undefined;

function write(): void {
  clearTimeout(timer);
  timer = undefined;
  const query = withRoom(withLanguage(presentQuery.value, languageInAddress()), room.value);
  rewriteAddress(query, present.value?.visit ?? address.value.visit);
}

export function keepAddressBar(): void {
  effect(() => {
    void [address.value, present.value];
    queueMicrotask(write);
  });
  effect(() => {
    void presentQuery.value;
    timer ??= window.setTimeout(write, WRITE_MILLISECONDS);
  });
  // The entry that a link leaves behind must be up to date, for Back.
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && write());
}

/** A link to the page as it is now, with `more` settings, in the language with this `code`. */
export function linkToHere(room: Room, code?: string, more = ""): string {
  const { route, part } = address.value;
  const query = withLanguage(`${presentQuery.value}&${more}`, code);
  return shareLink(location.href, part ? `${route}/${part}` : route, query, room);
}

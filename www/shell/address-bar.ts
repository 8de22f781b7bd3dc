// Keeps the address bar equal to the page's settings, so that a bookmark or a reload repeats them.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals-core";
import { languageInAddress, withoutLanguage } from "./language";
import { room } from "./room";
import { address, rewriteAddress, type Address } from "./router";
import { withRoom } from "./share-link";

/** Older Safaris throw after 100 history updates in 30 seconds. */
const WRITE_MILLISECONDS = 400;

/** The settings that took up an address, once their page has loaded. */
export const linked = signal<{ address: Address; visit: number; query: ReadonlySignal<string> }>();

const present = computed(() => (linked.value?.address === address.value ? linked.value : undefined));

/** The present page's settings as they stand now. Until it has loaded, they are those that its link asked for. */
export const presentQuery = computed(() => present.value?.query.value ?? withoutLanguage(address.value.query ?? ""));

let timer: number | undefined;

function write(): void {
  clearTimeout(timer);
  timer = undefined;
  const query = withRoom(`${presentQuery.value}&${languageInAddress()}`, room.value);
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

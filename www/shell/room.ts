// How a teacher's link sets the page up: the controls that it hides, and whether it is embedded in another page.
import { computed, effect } from "@preact/signals-core";
import { hiddenKeys } from "../ui/hideable";
import { flag, parseQuery, type Field, type Values } from "./fields";
import { address, type Route } from "./router";

const names: Field<string[]> = { initial: [], parse: (text) => text.split(",").filter(Boolean), format: String };

/** What any link may hold besides its page's own settings. */
export const ROOM = { hide: names, embed: flag(false) };

const hiddenOn: Partial<Record<Route, string[]>> = {};
let embed = false;

/** It lasts while the user moves about by the page's own links. Any other address says all that there is. */
export const room = computed((): Values<typeof ROOM> => {
  const { route, query = "", fromPage } = address.value;
  const asked = parseQuery(ROOM, query).values;
  if (!fromPage || asked.hide.length > 0) hiddenOn[route] = asked.hide;
  if (!fromPage || asked.embed) embed = asked.embed;
  return { hide: hiddenOn[route] ?? [], embed };
});

effect(() => {
  hiddenKeys.value = room.value.hide;
});

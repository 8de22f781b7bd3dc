// How a teacher's link sets the page up: the controls that it hides, its question, and whether it is in a frame.
import { computed, effect } from "@preact/signals-core";
import { hiddenKeys } from "../ui/hideable";
import { flag, parseQuery, type Field, type Values } from "./fields";
import { address, type Route } from "./router";

const names: Field<string[]> = { initial: [], parse: (text) => text.split(",").filter(Boolean), format: String };

export const LONGEST_QUESTION = 500;

const question: Field<string> = {
  initial: "",
  parse: (text) => (text.length <= LONGEST_QUESTION ? text.trim() : undefined),
  format: String,
};

/** What any link may hold besides its page's own settings. */
export const ROOM = { hide: names, embed: flag(false), ask: question };

export type Room = Values<typeof ROOM>;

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

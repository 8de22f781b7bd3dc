// What any link may hold besides its page's own settings.
import { flag, formatQuery, type Field, type Values } from "./fields";

export const LONGEST_QUESTION = 500;

const names: Field<string[]> = { initial: [], parse: (text) => text.split(",").filter(Boolean), format: String };

const question: Field<string> = {
  initial: "",
  parse: (text) => (text.length <= LONGEST_QUESTION ? text.trim() : undefined),
  format: String,
};

/** How a teacher sets the page up: the controls that are hidden, whether it is in a frame, and a question. */
export const ROOM = { hide: names, embed: flag(false), ask: question };

export type Room = Values<typeof ROOM>;

/** `query` with `pairs` at its end, in place of what it had under these `keys`. */
function replacing(query: string, keys: string[], pairs: string): string {
  const others = query.split("&").filter((pair) => !keys.some((key) => pair.startsWith(`${key}=`)));
  return [...others, pairs].filter(Boolean).join("&");
}

export const withRoom = (query: string, room: Room): string =>
  replacing(query, Object.keys(ROOM), formatQuery(ROOM, room));

/** With no `code`, each reader's browser chooses. */
export const withLanguage = (query: string, code?: string): string =>
  replacing(query, ["lang"], code ? `lang=${code}` : "");

/** `page` with the given route, settings and room options after its "#". */
export function shareLink(page: string, path: string, query: string, room: Room): string {
  // Even an empty "?" says "these settings", where none would mean "as you left it".
  return new URL(`#/${path}?${withRoom(query, room)}`, page).href;
}

/** Who can follow a link to this page. */
export function reach(page: string): "anyone" | "file" | "localhost" {
  const { protocol, hostname } = new URL(page);
  if (!protocol.startsWith("http")) return "file";
  return /^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname) ? "localhost" : "anyone";
}

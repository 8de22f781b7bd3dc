import type { Room } from "./room";

/** The most bytes that any QR code holds. */
export const QR_BYTES = 2953;

/** `query` with these room options in place of its own. */
export function withRoom(query: string, { hide, embed, ask }: Room): string {
  const pairs = query.split("&").filter((pair) => pair && !/^(hide|embed|ask)=/.test(pair));
  if (hide.length > 0) pairs.push(`hide=${hide.map(encodeURIComponent).join(",")}`);
  if (embed) pairs.push("embed=1");
  if (ask) pairs.push(String(new URLSearchParams({ ask })));
  return pairs.join("&");
}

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

import { h, read, type Live } from "../ui";
import { presentQuery } from "./address-bar";
import { address } from "./router";
import { shareLink } from "./share-link";

/** Put this on a page to tell those who share it what its link leaves out, such as a table opened from a file. */
export function shareNote(note: Live<string | undefined>): HTMLElement {
  return h("span", { hidden: true, "data-share-note": () => read(note) });
}

export function linkToHere(hide: string[], embed: boolean): string {
  const { route, part } = address.value;
  return shareLink(location.href, part ? `${route}/${part}` : route, presentQuery.value, hide, embed);
}

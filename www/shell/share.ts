import { h, read, type Live } from "../ui";

/** Something that a link holds only if the user asks for it: the words for that choice, and its link keys. */
export interface Offer {
  label: string;
  hint: string;
  query: string;
}

/** Put this on a page to tell those who share it what its link leaves out, such as a table opened from a file. */
export function shareNote(note: Live<string | undefined>, offer: Live<Offer | undefined> = undefined): HTMLElement {
  return h("span", {
    hidden: true,
    "data-share-note": () => read(note),
    "data-offer": () => JSON.stringify(read(offer)),
  });
}

import { count, fixed } from "../ui/format";

const shorten = (name: string): string => (name.length > 40 ? `${name.slice(0, 40)}…` : name);

export const saved = {
  title: "Saved in this browser",
  lead: "Your work stays here until you delete it. To hand it in or move it to another device, save it as a file.",
  empty: "Nothing is saved yet. The models, tables, points and drawings that you make will appear here.",
  size: (bytes: number) => (bytes < 1e6 ? `${count(Math.max(1, bytes / 1e3))} kB` : `${fixed(bytes / 1e6, 1)} MB`),
  date: (time: number) =>
    new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" }),
  open: "Open",
  rename: "Rename",
  newName: "New name",
  toFile: "Save as a file",
  remove: "Delete",
  deleted: (names: string[]) =>
    names.length === 1 ? `Deleted “${shorten(names[0])}”.` : `Deleted ${count(names.length)} items.`,
  gone: "This item is no longer in this browser.",
  notChanged: "The browser would not change what it has stored. Nothing was changed.",
  noRoom:
    "This browser's storage is full or switched off, so your newest work lasts only until you close the page. " +
    "Delete something to make room, or save your work as a file.",
  makeRoom: "Show saved work",
  unstored: "Not stored: it lasts only until you close the page",
  clear: "Clear this device",
  clearHint: "For a shared computer. It deletes everything that Goodness keeps in this browser.",
  clearWarning: (items: number) =>
    `This deletes ${items === 1 ? "1 saved item" : `${count(items)} saved items`}, the drawing pad and your ` +
    "settings, in every open tab. It cannot be undone.",
  clearConfirm: "Delete everything",
  cancel: "Cancel",
};

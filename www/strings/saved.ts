import { saved as words } from "./compiled/saved";

export const saved = {
  ...words,
  size: (bytes: number) => (bytes < 1e6 ? words.kilobytes(Math.max(1, bytes / 1e3)) : words.megabytes(bytes / 1e6)),
  date: (time: number) =>
    new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" }),
  deleted: (names: string[]) => words.deleted(names.length, names[0]),
};

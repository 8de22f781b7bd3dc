import { drawings as words } from "./compiled/drawings";

export const drawings = {
  ...words,
  counts(own: { test: boolean }[]): string {
    const tests = own.filter(({ test }) => test).length;
    return words.counts(own.length - tests, tests);
  },
  openDrawing: ({ label, test }: { label: string; test: boolean }) => words.openDrawing(label, test),
  drawnBy: (writer: string) => writer && words.drawnBy(writer),
  deleted: (names: string[], drawn: number) => words.deleted(names.length, drawn),
  score: (right: number, all: number) => words.score(right, all, right / all),
  share: (right: number, all: number) => (all && !isNaN(right) ? words.share(right, all, right / all) : "–"),
  person: (writer: string) => writer || words.noNickname,
  writerFrom: (file: string) => [...file.replace(/(\.jsonl)?(\.txt)?$/i, "")].slice(0, 40).join("").trim(),
};

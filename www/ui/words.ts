/** What the controls and figures say of their own. They hold no wording, so the page hands it over at start-up. */
export interface Words {
  train: string;
  pause: string;
  step: string;
  reset: string;
  more: string;
  close: string;
  undo: string;
  retry: string;
  loading: string;
  notLoaded: string;
  saveAs: (title: string, format: string) => string;
  savedAsText: (name: string) => string;
  noCurves: string;
  curveColumn: string;
  curveSummary: (label: string, first: string, last: string) => string;
  keptNumber: (least: number, most: number, isWhole: boolean) => string;
  /** Words an error that the core raised. */
  fromCore: (message: string) => string;
}

export let words: Words;

export function setWords(given: Words): void {
  words = given;
}

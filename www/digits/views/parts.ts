import { paintDigit } from "../../reader/digit-image";
import { digits as text } from "../../strings/digits";
import { kit } from "../../strings/shell";
import { button, h, progressBar, type Child } from "../../ui";
import { fetched } from "../engine";
import type { Job } from "../../ui/job";
import "./views.css";

export const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export function digitCanvas(image: Uint8Array): HTMLCanvasElement {
  return paintDigit(h("canvas", { class: "digits-image", "aria-hidden": true }), image);
}

export function imageButton(image: Uint8Array, label: string, click: () => void): HTMLElement {
  return h("button", { type: "button", class: "digits-pick", "aria-label": label, on: { click } }, digitCanvas(image));
}

/** One line of fixed height that tells of MNIST's download, of work under way, or of what went wrong. */
export function jobStatus(
  { busy, problem, retry }: Omit<Job<unknown>, "result">,
  working: () => string = () => text.working,
): Child {
  const loading = progressBar(text.loadingMnist, () => fetched.value ?? 0);
  return h("div", { class: "digits-status" }, () => {
    if (problem.value) return [h("p", { role: "alert" }, problem.value), button({ label: kit.retry, onClick: retry })];
    return busy.value && (fetched.value === undefined ? h("p", { class: "hint" }, working) : loading);
  });
}

export function lead(words: Child): HTMLElement {
  return h("p", { class: "digits-lead" }, words);
}

import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { paintDigit } from "../../reader/digit-image";
import { digits as text } from "../../strings/digits";
import { kit } from "../../strings/shell";
import { button, h, progressBar, type Child, type Job } from "../../ui";
import { fetched, reportFault } from "../engine";
import "./views.css";

/** The names of the digit lab's classes. */
export const DIGITS = [..."0123456789"];

export function digitCanvas(image: Uint8Array): HTMLCanvasElement {
  return paintDigit(h("canvas.digits-image", { "aria-hidden": true }), image);
}

export function imageButton(image: Uint8Array, label: string, onClick: () => void): HTMLElement {
  // The first half of a double click may have moved another image under the pointer.
  const click = ({ detail }: MouseEvent): unknown => detail > 1 || onClick();
  return h("button.digits-pick", { type: "button", "aria-label": label, on: { click } }, digitCanvas(image));
}

/** Slow work that a button starts, one at a time. */
export function errand(work: () => Promise<void>): { busy: ReadonlySignal<boolean>; start: () => Promise<void> } {
  const busy = signal(false);
  async function start(): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    try {
      await work().finally(() => (busy.value = false));
    } catch (error) {
      reportFault(error, start, busy);
    }
  }
  return { busy, start };
}

/** One line of fixed height that tells of MNIST's download, of work under way, or of what went wrong. */
export function jobStatus(
  { busy, problem, retry }: Pick<Job<unknown>, "busy"> & Partial<Job<unknown>>,
  working: () => string = () => text.working,
): Child {
  const loading = progressBar(text.loadingMnist, () => fetched.value ?? 0);
  const isFetching = computed(() => fetched.value !== undefined);
  return h("div.digits-status", () => {
    if (problem?.value && retry)
      return [h("p", { role: "alert" }, problem.value), button({ label: kit.retry, onClick: retry })];
    return isFetching.value ? loading : busy.value && h("p.hint", working);
  });
}

export function lead(words: Child): HTMLElement {
  return h("p.digits-lead", words);
}

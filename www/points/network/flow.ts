/** One point's numbers on their way through a network, and the clock that moves them. */

import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { LayerTrace, PlainMatrix } from "goodness";
import { onCleanup, reducedMotion } from "../../ui";

export interface Flow {
  /** "back" is backpropagation's way of finding gradients, and "local" that of the others. */
  phase: "forward" | "back" | "local";
  pass: { layers: LayerTrace[]; deltas?: number[][] };
  /** The scores that have been worked out by then. */
  scores: (number | undefined)[];
  winner?: number;
  gradients?: PlainMatrix[];
  /** For each layer, with the true label and with the wrong one. */
  goodness?: number[][];
}

export interface Clock {
  /** From 0 to 1. It rests at 1. */
  progress: ReadonlySignal<number>;
  /** Replaces any run that is under way. */
  play(milliseconds: number, then?: () => void): void;
}

export function createClock(): Clock {
  const progress = signal(1);
  let frame = 0;
  onCleanup(() => cancelAnimationFrame(frame));
  return {
    progress,
    play(milliseconds, then) {
      const started = performance.now();
      function tick(): void {
        progress.value = reducedMotion.peek() ? 1 : Math.min(1, (performance.now() - started) / milliseconds);
        if (progress.peek() < 1) frame = requestAnimationFrame(tick);
        else then?.();
      }
      cancelAnimationFrame(frame);
      tick();
    },
  };
}

/** Long enough to follow through each of so many layers. */
export const flowMilliseconds = (layers: number): number => Math.min(2400, 500 + 450 * layers);

import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { beforeReload } from "../platform/reload";
import type { Entry } from "../saved/store";
import { valuesOf, type Settings } from "../shell/settings";
import { digits as text } from "../strings/digits";
import { follow, Latest, notifyUndo, onCleanup, untilChanged } from "../ui";
import { reportFault } from "./engine";
import type { SavedModel } from "./kinds";
import type { Status } from "./mnist-run";
import { choicesFor, setupOf, type SCHEMA, type Setup } from "./settings";
import { Training } from "./training";

export interface Trainer {
  /** Set it to train or pause. After a finished run it starts a new one. */
  running: Signal<boolean>;
  setup: ReadonlySignal<Setup>;
  /** The newest run of each set-up since the last reset, oldest first. */
  runs: ReadonlySignal<Training[]>;
  /** The run with the present settings, if there is one, and how it stands. */
  current: ReadonlySignal<Training | undefined>;
  status: ReadonlySignal<Status | undefined>;
  /** Changes at each press of Train. */
  begun: ReadonlySignal<{ run: Training } | undefined>;
  /** The run before it, to compare with. */
  earlier: ReadonlySignal<Training | undefined>;
  /** Shows a saved run. With `takeSettings` it becomes the current one, whatever the settings were. */
  open: (entry: Entry<SavedModel>, takeSettings: boolean) => void;
  reset: () => void;
}

/**
 * Trains on MNIST as `settings` say, while it is `shown`. Changing them sets the run aside, and changing them back
 * takes it up again.
 */
export function createTrainer(settings: Settings<typeof SCHEMA>, shown: ReadonlySignal<boolean>): Trainer {
  // As text, so that a setting which has no bearing on the run changes nothing.
  const key = computed(() => JSON.stringify(setupOf(valuesOf(settings))));
  const setup = computed(() => JSON.parse(key.value) as Setup);
  const running = signal(false);
  const request = new Latest();
  const all = signal<{ key: string; run: Training }[]>([]);

  const begun = signal<{ run: Training }>();

  const ours = computed(() => all.value.filter(({ run }) => run.isOurs.value));
  const runs = computed(() => ours.value.map(({ run }) => run));
  const current = computed(() => ours.value.find((each) => each.key === key.value)?.run);
  const earlier = computed(() => runs.value.findLast((run) => run !== current.value));
  const status = computed(() => current.value?.now.value?.status);

  function place(key: string, run: Training): void {
    all.value = [...all.peek().filter((other) => other.key !== key), { key, run }];
  }

  async function train(signal: AbortSignal): Promise<void> {
    const run = current.value && !current.value.isDone ? current.value : new Training(setup.value);
    place(key.value, run);
    begun.value = { run };
    try {
      await run.train(signal);
      if (!signal.aborted) running.value = false;
    } catch (error) {
      if (!signal.aborted) running.value = false;
      // Trying again starts this very run, so the offer ends when anything about that changes.
      const situation = (): string => String([running.value, shown.value, key.value, all.value.length]);
      reportFault(error, () => (running.value = true), situation);
    }
  }

  function open(entry: Entry<SavedModel>, takeSettings: boolean): void {
    const { run } = entry.content;
    if (!run) return;
    const held = runs.peek().find(({ itemId }) => itemId === entry.item.id);
    batch(() => {
      if (takeSettings) {
        running.value = false;
        for (const [name, value] of Object.entries(choicesFor(run.setup))) {
          (settings[name as keyof typeof SCHEMA] as Signal<unknown>).value = value;
        }
      }
      place(takeSettings ? key.value : JSON.stringify(run.setup), held ?? new Training(run.setup, entry));
    });
  }

  function reset(): void {
    const cleared = ours.peek();
    running.value = false;
    all.value = [];
    if (!cleared.some(({ run }) => run.now.peek())) return;
    const newerWork = untilChanged(() => all.value.length > 0 || !shown.value);
    notifyUndo(text.wasReset, () => (all.value = cleared), newerWork);
  }

  let training: Promise<void> | undefined;
  follow(running, (on) => (on ? (training = train(request.start())) : request.abort()));
  // A run saves itself when it is paused.
  beforeReload(() => {
    running.value = false;
    return training;
  });
  follow(key, () => (running.value = false));
  follow(shown, (isShown) => (running.value &&= isShown));
  onCleanup(() => request.abort());

  return { running, setup, runs, current, status, begun, earlier, open, reset };
}

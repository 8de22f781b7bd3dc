import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import type { Settings } from "../../shell/settings";
import { breakView, type Tester } from "../../digits/views/distort";
import { drawings as text } from "../../strings/drawings";
import { fileOf, type Project } from "../project";
import { worker, type Recogniser } from "../recogniser";
import type { SCHEMA } from "../settings";
import type { Collector } from "./collect";

export function breakPanel(
  settings: Settings<typeof SCHEMA>,
  project: ReadonlySignal<Project>,
  { file, options }: Recogniser,
  pad: Collector,
  shown: ReadonlySignal<boolean>,
): HTMLElement {
  const tester = computed((): Tester | undefined => {
    if (!shown.value || !project.value.drawings.some(({ test }) => test)) return undefined;
    const drawings = fileOf(project.value);
    return { error: (model, distortion, signal) => worker.until(signal).distortedError(model, drawings, distortion) };
  });
  const copy = signal<{ from: Uint8Array; file: Uint8Array }>();
  // A fixed copy lasts only as long as the model that it was made from.
  const files = {
    ownModel: file,
    fixedModel: computed(() => (copy.value?.from === file.value ? copy.value?.file : undefined)),
  };
  function modelOf(id: string): ReadonlySignal<{ name: string; file: Uint8Array } | undefined> {
    const key = id as keyof typeof files;
    return computed(() => files[key].value && { name: text[key], file: files[key].value });
  }
  return breakView({
    settings,
    pad,
    shown,
    tester,
    ids: () => Object.entries(files).flatMap(([id, { value }]) => (value ? [id] : [])),
    chosen: () => file.value && "ownModel",
    modelOf,
    async fix(distortion) {
      const from = file.peek();
      if (!from) return;
      copy.value = { from, file: await worker.api.fix(from, fileOf(project.peek()), options.peek(), distortion) };
    },
    caption: () => (!file.value ? text.needsDrawings : tester.value ? text.breakHint : text.breakNeeds),
    fixHint: text.fixHint,
  });
}

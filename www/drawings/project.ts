// The project that is open, and its model. The page and the lesson share both. Every change is saved at once.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { Project, type ProjectLab, type RemovedPart, type Strokes, type Switches } from "goodness";
import { DISTORTIONS, loaded, SWITCHES } from "../image-lab";
import { startCore } from "../platform/assets";
import { itemsOf, readItem, unusedName, WorkingCopy } from "../saved/store";
import { flag, itemId, oneOf } from "../shell/fields";
import { valuesOf, type Settings } from "../shell/settings";
import { drawings as text } from "../strings/drawings";
import { Bin, follow, job, Latest, notifyError, recall, remember, stable, watch } from "../ui";
import { spawn } from "../worker/client";
import { projectKind } from "./kind";

export const SCHEMA = {
  tab: oneOf("classes", ["classes", "test", "why", "break", "experiment", "files"]),
  open: itemId,
  ...SWITCHES,
  prompt: flag(false),
  ...DISTORTIONS,
};
export const LONGEST_NAME = 40;
const LAST_OPEN = "project";
const SLICE_MILLISECONDS = 50;

const standIns = (): string[] => [text.className(1), text.className(2)];
/** Made on first use: the wasm may not be running when this loads. */
const core = computed(() => new Project(standIns()));
const changes = signal(0);
const copy = signal(new WorkingCopy());
const unsaved = signal(0);
const opening = new Latest();

/** The project, to read. A view that calls this follows its changes. */
export function project(): Project {
  void changes.value;
  return core.value;
}
export const summary = computed(() => project().summary());
export const classNames = stable(() => summary.value.classes.map(({ name }) => name));
/** A drawing's strokes never change, so this follows nothing. */
export const strokesOf = (id: number): Strokes => core.value.strokes(id);
export const projectFile = computed(() => project().file());
/** There is none until the first change. */
export const item = computed(() => itemsOf(projectKind).find(({ id }) => id === copy.value.item.value?.id));

/** Changes the project and saves it. Throws, and changes nothing, if the core refuses. */
export function change<T>(how: (project: Project) => T): T {
  const outcome = how(core.value);
  opening.abort();
  changes.value++;
  const about = text.about(summary.value.classes.length, summary.value.drawings.length);
  const work = { kind: projectKind, name: unusedName(text.projectName), about, content: projectFile.value };
  unsaved.value++;
  void copy.value.save(work).finally(() => unsaved.value--);
  return outcome;
}

/** The same, but a refusal is shown to the user and gives nothing. */
export function tryChange<T>(how: (project: Project) => T): T | undefined {
  try {
    return change(how);
  } catch (error) {
    notifyError(error);
  }
}

const total = (parts: RemovedPart[], of: "classes" | "drawings"): number =>
  parts.reduce((sum, part) => sum + part[of], 0);
const bin = new Bin<RemovedPart>(
  (parts) => text.deleted(total(parts, "classes"), total(parts, "drawings")),
  (parts) => change((project) => project.restore(parts.map(({ file }) => file).join(""))),
);

/** Makes a deletion, and offers to undo it. */
export const remove = (how: (project: Project) => RemovedPart): void => bin.add([change(how)]);

/** Opens a saved project, or with no id a new one. The last one stays in the store. */
export async function openProject(id?: string): Promise<void> {
  const signal = opening.start();
  try {
    const [entry] = await Promise.all([id ? readItem(projectKind, id) : undefined, startCore()]);
    signal.throwIfAborted();
    if (entry) core.value.open(entry.content);
    else core.value.start(standIns());
    if (entry?.item.id !== copy.value.item.value?.id) bin.empty();
    batch(() => {
      changes.value++;
      copy.value = new WorkingCopy(entry?.item);
    });
  } catch (error) {
    notifyError(error);
  }
}

// Another tab, or the Saved page, may change or delete the project.
const isBehind = computed(() => unsaved.value === 0 && item.value?.revision !== copy.value.item.value?.revision);
follow(isBehind, (behind) => behind && void openProject(item.value?.id));

void openProject(recall("sessionStorage", LAST_OPEN) ?? recall("localStorage", LAST_OPEN));
follow(item, (now) => {
  for (const store of ["sessionStorage", "localStorage"] as const) if (now) remember(store, LAST_OPEN, now.id);
});

export const worker = spawn<ProjectLab>("drawings");

/** There are none until a view is shown. */
const shownSwitches = signal<Switches>();
const switches = stable(() => shownSwitches.value);

/** While a view is `shown`, the model trains as its settings say. */
export function trainAs({ learner, edges, warps }: Settings<typeof SWITCHES>, shown: ReadonlySignal<boolean>): void {
  watch(() => shown.value && (shownSwitches.value = valuesOf<typeof SWITCHES>({ learner, edges, warps })));
}

// As text, so that a new test drawing starts no training.
const toLearn = computed(() => (switches.value && summary.value.canTrain ? project().trainingFile() : undefined));
const question = computed(() =>
  toLearn.value && switches.value ? { drawings: toLearn.value, switches: switches.value } : undefined,
);

/** How far the training has come, from 0 to 1. */
export const trainedShare = signal(0);

/** The model trains again by itself whenever the drawings to learn, or the switches, change. */
export const training = job(
  () => question.value,
  async (asked, signal) => {
    const api = worker.until(signal);
    trainedShare.value = 0;
    await api.begin(asked.drawings, asked.switches);
    while (trainedShare.value < 1) trainedShare.value = await api.advance(SLICE_MILLISECONDS);
    return { asked, file: await api.finish() };
  },
);

/** The model of the project as it is now. */
export const modelFile = computed(() => {
  const trained = training.result.value;
  return trained?.asked === question.value ? trained?.file : undefined;
});
/** The same or, while that trains, the one before it: the pad stays live. */
export const model = loaded(() => question.value && training.result.value?.file);
